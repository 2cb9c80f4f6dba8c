import type { AddonEntry } from "../../cards/addon.ts";

export default [] as AddonEntry[];
