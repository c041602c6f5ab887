// A browser's translator replaces text nodes with <font> elements. React goes on using the nodes that it made, so its
// changes to them no longer show, and removing one throws. This remembers what each translated element held, and puts
// that back just before React touches it. The translator then sees new text, and translates it again.

/** Each child with its text, since a translator also merges text nodes that are side by side. */
type Children = { node: Node; text: string | null }[];

const untranslated = new WeakMap<Node, Children>();
const formerParents = new WeakMap<Node, Node>();

/** Undoes the recorded changes, last first, on a copy of the list. */
function childrenBefore(parent: Node, records: readonly MutationRecord[]): Children {
  let nodes: Node[] = [...parent.childNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    if (target !== parent) continue;
    const added = new Set<Node>(addedNodes);
    nodes = nodes.filter((node) => !added.has(node));
    nodes.splice(previousSibling ? nodes.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return nodes.map((node) => {
    const firstEdit = records.find(({ type, target }) => type === "characterData" && target === node);
    return { node, text: firstEdit?.oldValue ?? node.nodeValue };
  });
}

function remember(records: readonly MutationRecord[]): void {
  for (const { target: parent, addedNodes } of records) {
    if (untranslated.has(parent) || ![...addedNodes].some(({ nodeName }) => nodeName === "FONT")) continue;
    interceptChanges();
    const children = childrenBefore(parent, records);
    untranslated.set(parent, children);
    for (const { node } of children) formerParents.set(node, parent);
  }
}

function restore(parent: Node | undefined): void {
  const children = parent && untranslated.get(parent);
  if (!children) return;
  untranslated.delete(parent);
  const own = new Set(children.map(({ node }) => node));
  for (const child of [...parent.childNodes]) if (!own.has(child)) child.remove();
  for (const [index, { node, text }] of children.entries()) {
    formerParents.delete(node);
    if (node instanceof Text) node.data = text ?? "";
    // An element that is in its place already is not moved, which would cost it the focus.
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  }
}

let isIntercepting = false;

/** Wraps the DOM methods by which React changes text. Only a page that is being translated pays this cost. */
function interceptChanges(): void {
  if (isIntercepting) return;
  isIntercepting = true;
  const after = (change: (...values: unknown[]) => unknown) =>
    function (this: Node, ...values: unknown[]): unknown {
      restore(this instanceof Text ? formerParents.get(this) : this);
      return change.apply(this, values);
    };
  for (const name of ["appendChild", "insertBefore", "removeChild", "nodeValue", "textContent"]) {
    const { value, set } = Object.getOwnPropertyDescriptor(Node.prototype, name) ?? {};
    Object.defineProperty(Node.prototype, name, set ? { set: after(set) } : { value: after(value) });
  }
}

export function surviveTranslation(): void {
  new MutationObserver(remember).observe(document, { subtree: true, childList: true, characterDataOldValue: true });
}
