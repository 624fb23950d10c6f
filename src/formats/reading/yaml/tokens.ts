import { CST, Lexer } from "yaml";

export interface Token {
  /** "plain" is text without quotes, and "block" the text under a `|` or `>`. */
  type: CST.TokenType | "plain" | "block" | null;
  offset: number;
  text: string;
}

/** YAML's tokens, with their places. This is several times quicker than parsing. */
export function* tokensOf(yaml: string): Generator<Token> {
  let offset = 0;
  let scalar: "plain" | "block" = "plain";
  let isScalarNext = false;
  for (const text of new Lexer().lex(yaml)) {
    const type: Token["type"] = isScalarNext ? scalar : CST.tokenType(text);
    if (isScalarNext) scalar = "plain";
    if (type === "block-scalar-header") scalar = "block";
    isScalarNext = type === "scalar";
    // These three are the lexer's own markers, and not part of the text.
    if (type === "scalar" || type === "doc-mode" || type === "flow-error-end") continue;
    yield { type, offset, text };
    offset += text.length;
  }
}
