import com.sun.source.tree.*;
import com.sun.source.util.*;
import java.io.File;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.*;
import javax.lang.model.element.*;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import javax.tools.*;

/** Usage: JavaSites JAR_FOLDER SOURCE... Prints each call as a line of JSON: see ../site.ts. */
public class JavaSites extends TreePathScanner<Void, Void> {
  final Trees trees;

  JavaSites(Trees trees) {
    this.trees = trees;
  }

  public static void main(String[] args) throws Exception {
    var compiler = ToolProvider.getSystemJavaCompiler();
    var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
    files.setLocation(StandardLocation.CLASS_PATH, List.of(new File(args[0]).listFiles()));
    var sources = files.getJavaFileObjects(Arrays.copyOfRange(args, 1, args.length));
    var options = List.of("-proc:none", "-XDshould-stop.ifError=FLOW");
    var task = (JavacTask) compiler.getTask(null, files, ignored -> {}, options, null, sources);
    var units = task.parse();
    task.analyze();
    for (var unit : units) new JavaSites(Trees.instance(task)).scan(unit, null);
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree call, Void unused) {
    print(call.getMethodSelect(), elementOf(call.getMethodSelect()), call.getArguments());
    return super.visitMethodInvocation(call, unused);
  }

  @Override
  public Void visitNewClass(NewClassTree call, Void unused) {
    Tree type = call.getIdentifier();
    if (type instanceof ParameterizedTypeTree generic) type = generic.getType();
    // An anonymous class has a constructor of its own; what is named is its supertype.
    var element = call.getClassBody() == null ? trees.getElement(getCurrentPath()) : elementOf(type);
    print(type, element, call.getArguments());
    return super.visitNewClass(call, unused);
  }

  Element elementOf(Tree child) {
    return trees.getElement(new TreePath(getCurrentPath(), child));
  }

  /** Given an argument of a missing type, javac picks any overload. */
  boolean isUntyped(Tree argument) {
    var type = trees.getTypeMirror(new TreePath(getCurrentPath(), argument));
    return type == null || type.getKind() == TypeKind.ERROR;
  }

  void print(Tree callee, Element element, List<? extends Tree> arguments) {
    var unit = getCurrentPath().getCompilationUnit();
    var name = callee.toString().replaceAll("(?s).*\\.", "");
    long end = trees.getSourcePositions().getEndPosition(unit, callee);
    if (end < 0 || name.equals("this") || name.equals("super")) return;

    var declarations = new ArrayList<Element>();
    var kind = "function";
    if (element == null || element.asType().getKind() == TypeKind.ERROR
        || arguments.stream().anyMatch(this::isUntyped)) {
      kind = "unknown";
    } else if (element.getKind() == ElementKind.CONSTRUCTOR) {
      declarations.addAll(List.of(element.getEnclosingElement(), element));
    } else if (element instanceof TypeElement) {
      declarations.add(element);
      declarations.addAll(ElementFilter.constructorsIn(element.getEnclosedElements()));
    } else {
      declarations.add(element);
      if (!element.getModifiers().contains(Modifier.STATIC)) kind = "method";
    }
    var targets = declarations.stream().map(this::target).filter(Objects::nonNull).toList();
    if (targets.isEmpty() && !declarations.isEmpty()) kind = "outside";
    System.out.printf(
        "{\"path\":\"%s\",\"line\":%d,\"startLine\":%d,\"name\":\"%s\",\"kind\":\"%s\",\"targets\":%s}%n",
        pathOf(unit), unit.getLineMap().getLineNumber(end - 1),
        lineOf(unit, getCurrentPath().getLeaf()), name, kind, targets);
  }

  /** The declaration as JSON, or null if no source file of the project has it. */
  String target(Element element) {
    var path = trees.getPath(element);
    if (path == null) return null;
    var unit = path.getCompilationUnit();
    var named = element.getKind() == ElementKind.CONSTRUCTOR ? element.getEnclosingElement() : element;
    var modifiers = path.getLeaf() instanceof MethodTree method
        ? method.getModifiers()
        : ((ClassTree) path.getLeaf()).getModifiers();
    // The API has no position for a name, so this takes the first one after the modifiers.
    var positions = trees.getSourcePositions();
    long from = Math.max(
        positions.getStartPosition(unit, path.getLeaf()), positions.getEndPosition(unit, modifiers));
    var name = named.getSimpleName().toString();
    long at = element.getKind() == ElementKind.CONSTRUCTOR ? from : textOf(unit).indexOf(name, (int) from);
    return "{\"path\":\"%s\",\"line\":%d,\"name\":\"%s\"}"
        .formatted(pathOf(unit), unit.getLineMap().getLineNumber(at), name);
  }

  long lineOf(CompilationUnitTree unit, Tree tree) {
    return unit.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(unit, tree));
  }

  static String textOf(CompilationUnitTree unit) {
    try {
      return unit.getSourceFile().getCharContent(true).toString();
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  static Path pathOf(CompilationUnitTree unit) {
    return Path.of("").toAbsolutePath().relativize(Path.of(unit.getSourceFile().toUri()));
  }
}
