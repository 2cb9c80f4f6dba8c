import { flagOf, tokenOf, type AnyActor } from "../../foundry/documents.ts";
import { WILD_ZONE } from "./index.ts";
import { squaresApart, ZONE_FEET } from "./rules.ts";

type Token = TokenDocument.Implementation;

export const SCENE_FLAG = "wildZone";

export const isWildScene = (scene: Scene.Implementation): boolean => !!flagOf(scene, SCENE_FLAG);

const inWildRegion = ({ regions }: Token) =>
  [...(regions ?? [])].some(({ behaviors }) =>
    behaviors.some(({ type, disabled }) => !disabled && `${type}` === WILD_ZONE),
  );

/** Whoever has the status carries a zone around with them. */
function nearCarrier(token: Token, { tokens, grid }: Scene.Implementation): boolean {
  const footprint = ({ x, y, width, height }: Token) => ({ x: x / grid.size, y: y / grid.size, width, height });
  const feetTo = (other: Token) => squaresApart(footprint(token), footprint(other)) * grid.distance;
  return tokens.some((other) => !!other.actor?.statuses.has("wildZone") && feetTo(other) <= ZONE_FEET);
}

/** A caster without a token is taken to be somewhere in the scene on view. */
export function inWildZone(caster: AnyActor): boolean {
  const token = tokenOf(caster);
  const scene = token?.parent ?? canvas?.scene;
  if (caster.statuses.has("wildZone") || (scene && isWildScene(scene))) return true;
  return !!token && !!scene && (inWildRegion(token) || nearCarrier(token, scene));
}
