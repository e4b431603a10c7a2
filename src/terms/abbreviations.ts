/** Words, each with the short forms that programmers give it and little else. */
const SHORT_FORMS = `address:addr allocate:alloc application:app argument:arg asynchronous:async
  attribute:attr authentication:auth boolean:bool buffer:buf button:btn calculate:calc callback:cb
  certificate:cert character:char command:cmd compare:cmp configuration:config:cfg:conf
  connection:conn context:ctx count:cnt database:db declaration:decl dependency:dep
  destination:dest:dst dictionary:dict directory:dir document:doc element:elem environment:env
  error:err evaluate:eval execute:exec expression:expr format:fmt function:func:fn header:hdr
  image:img implementation:impl index:idx information:info initialize:init:initialise iterate:iter
  length:len library:lib manager:mgr maximum:max memory:mem message:msg minimum:min number:num
  object:obj option:opt package:pkg packet:pkt parameter:param password:passwd pointer:ptr
  position:pos previous:prev property:prop receive:recv reference:ref repository:repo request:req
  response:resp socket:sock source:src statement:stmt string:str synchronize:sync temporary:tmp
  transaction:txn utility:util value:val variable:var`;

let fullWords: Map<string, string> | undefined;

function table(): Map<string, string> {
  return fullWords ??= new Map(
    SHORT_FORMS.split(/\s+/).flatMap((entry) => {
      const [word, ...forms] = entry.split(":");
      return forms.flatMap((form): [string, string][] => [[form, word], [`${form}s`, word]]);
    }),
  );
}

/** The word that an abbreviation stands for. */
export function fullWord(word: string): string | undefined {
  return table().get(word);
}

/** The abbreviations of the words that pass `test`, and those words. */
export function spellingsOf(test: (word: string) => boolean): string[] {
  return [...table()].filter(([, word]) => test(word)).flat();
}
