import { relative } from "node:path";
import MagicString from "magic-string";
import { normalizePath, type Plugin, parseSync, Visitor } from "vite";

/** Rule code, and the file that proves the guard. */
const GUARDED = /^(src\/(engine|games)\/.*|test\/engine\/(toy|procedure-guard\.test))\.ts$/;

/**
 * Makes a forgotten `yield*` throw, in tests only. A generator's parameters are bound when it is made, but its
 * body runs only once it is started; so one more parameter can report the first, and a statement the second.
 */
export function procedureGuard(root: string): Plugin {
  return {
    name: "procedure-guard",
    // Before the types are stripped, while lines still have their own numbers.
    enforce: "pre",
    transform(code, id) {
      const edited = guarded(root, id, code);
      return edited && { code: edited.toString(), map: edited.generateMap({ hires: "boundary" }) };
    },
  };
}

/** Undefined for a file that holds no rules. */
export function guarded(root: string, path: string, code: string): MagicString | undefined {
  const file = normalizePath(relative(root, path));
  if (!GUARDED.test(file)) return undefined;
  const edited = new MagicString(code);
  const guard = (node) => node.generator && addGuard(edited, node, file);
  new Visitor({ FunctionDeclaration: guard, FunctionExpression: guard }).visit(parseSync(path, code).program);
  return edited;
}

function addGuard(code: MagicString, { params, returnType, body, start }, file: string): void {
  const place = `${file}:${code.original.slice(0, start).split("\n").length}`;
  const probe = `...{ [procedureGuard.made("${place}")]: __made }`;
  const last = params.at(-1);
  code.appendLeft(body.start + 1, "procedureGuard.started();");
  if (last?.type === "RestElement") {
    code.overwrite(last.start, last.end, probe);
    const rest = code.original.slice(last.argument.start, last.argument.end);
    code.appendLeft(body.start + 1, `let ${rest} = [...arguments].slice(${params.length - 1});`);
    return;
  }
  const close = code.original.lastIndexOf(")", (returnType ?? body).start);
  const needsComma = last && !code.original.slice(last.end, close).includes(",");
  code.appendLeft(close, needsComma ? `, ${probe}` : probe);
}
