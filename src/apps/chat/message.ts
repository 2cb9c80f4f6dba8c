export class BareBonesMessage extends ChatMessage {
  /** Cards are drawn from their data for each viewer. The stored content is only a fallback. */
  override async renderHTML(...args: Parameters<ChatMessage["renderHTML"]>): Promise<HTMLElement> {
    const element = await super.renderHTML(...args);
    if (this.type === "card") await (await import("./live.ts")).mount(this as ChatMessage.Implementation, element);
    return element;
  }
}
