import { dropUnreadable } from "./fields.ts";

/** The base of every data model in the system. */
export abstract class Model<
  Schema extends foundry.data.fields.DataSchema,
  Parent extends foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Schema, Parent> {
  static override migrateData(source: Record<string, unknown>) {
    dropUnreadable(this.schema.fields as object, source);
    return super.migrateData(source);
  }
}
