import { checkSymbols } from "./check.ts";

Deno.test("TSX symbols", () =>
  checkSymbols(
    "tsx",
    `
    /** A button. */
    export const Button: FC<Props> = ({ label }) => {
      const [open, setOpen] = useState(false);
      const toggle = () => setOpen(!open);
      return <button onClick={() => toggle()}>{label}</button>;
    };
    const Input = forwardRef(function Input(props, ref) { return <input ref={ref} />; });
    export default memo(Input);
    `,
    `
    2-6 function Button exported documented | const Button: FC<Props> = ({ label })
    4-4 function Button.toggle | const toggle = ()
    7-7 constant Input exported | const Input
    `,
  ));
