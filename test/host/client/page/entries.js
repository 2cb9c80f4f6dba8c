import { setDragData, TextEditor } from "../apps/text-editor.js";
import { h } from "../html.js";

/** Documents or index entries, each of which opens its sheet and can be dragged. */
export function entryList(entries, type, controls = () => null) {
  const row = (entry) => {
    const { _id, uuid, name, img } = entry;
    const open = async () => (await fromUuid(uuid)).sheet?.render({ force: true });
    return h(
      "li.directory-item.entry",
      { "data-entry-id": _id, draggable: "true", ondragstart: (event) => setDragData(event, { type, uuid }) },
      img && h("img.thumbnail", { src: img, alt: "", loading: "lazy", draggable: "false" }),
      h("button.entry-name.plain", { type: "button", onclick: open }, name),
      controls(entry),
    );
  };
  return h("ol.directory-list.plain", {}, entries.toSorted((a, b) => a.name.localeCompare(b.name)).map(row));
}

/** The attributes that make an element take drops. */
export const dropTarget = (receive) => ({
  ondragover: (event) => event.preventDefault(),
  ondrop(event) {
    event.preventDefault();
    void receive(TextEditor.getDragEventData(event));
  },
});
