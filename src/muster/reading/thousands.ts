// Between braces or brackets, YAML ends a value at the comma of 1,000. These put such values together again.
import { isScalar, type Pair, type ParsedNode, type YAMLMap, type YAMLSeq } from "yaml";

type Node = ParsedNode | null | undefined;

function touches(before: Node, after: Node): boolean {
  return before?.range[1] === (after?.range[0] ?? 0) - 1;
}

/** Adds `000` to the `1` that it follows, if that is what the two are. */
function join(before: Node, after: Node): boolean {
  if (!isScalar(before) || !isScalar(after) || !touches(before, after)) return false;
  if (!/\d$/.test(before.source) || !/^\d{3}\b/.test(after.source)) return false;
  before.source += `,${after.source}`;
  before.range[1] = after.range[1];
  return true;
}

/** `{ count: 1,000 }` would be a count of 1 and a key named 000. */
export function pairsWithThousands({ items, flow }: YAMLMap.Parsed): Pair<ParsedNode, ParsedNode | null>[] {
  const kept: typeof items = [];
  for (const pair of items) if (!(flow && pair.value === null && join(kept.at(-1)?.value, pair.key))) kept.push(pair);
  return kept;
}

/** `[8,110]` is two numbers; but not where the list's other commas have spaces, nor in `[rifle 1,500 gp]`. */
export function itemsWithThousands({ items, flow }: YAMLSeq.Parsed): ParsedNode[] {
  const spaced = items.some((item, index) => index > 0 && !touches(items[index - 1], item));
  const worded = items.some((item) => isScalar(item) && /[a-z]/i.test(item.source));
  const kept: ParsedNode[] = [];
  for (const item of items) if (!(flow && (spaced || worded) && join(kept.at(-1), item))) kept.push(item);
  return kept;
}
