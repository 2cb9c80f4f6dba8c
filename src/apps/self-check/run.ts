import { Refusal } from "../../foundry/refusal.ts";
import { cardChecks } from "./checks/cards.ts";
import { contentChecks } from "./checks/content.ts";
import { documentChecks } from "./checks/documents.ts";
import { playChecks } from "./checks/play.ts";
import { windowChecks } from "./checks/windows.ts";
import { check, failure, type Check } from "./expect.ts";
import { Stage } from "./stage.ts";

export interface Verdict {
  passed: string[];
  failed: string[];
}

/** Told of each check as it begins, with how many are over and how many there are. */
export type Progress = (name: string, done: number, total: number) => void;

const PATIENCE_S = 20;

async function inTime(work: Promise<unknown>): Promise<void> {
  let timer = 0;
  const late = new Promise((_resolve, reject) => {
    timer = window.setTimeout(() => reject(failure("late", { seconds: PATIENCE_S })), PATIENCE_S * 1000);
  });
  await Promise.race([work, late]).finally(() => clearTimeout(timer));
}

async function runAll(progress: Progress): Promise<Verdict> {
  const groups = [contentChecks, documentChecks, windowChecks, playChecks, cardChecks];
  const checks: Check[] = [...groups.flatMap((group) => group()), check("swept", (stage) => stage.strike())];
  const verdict: Verdict = { passed: [], failed: [] };
  const stage = new Stage();
  for (const [index, { name, run }] of checks.entries()) {
    try {
      progress(name, index, checks.length);
      await inTime(run(stage));
      verdict.passed.push(name);
    } catch (error) {
      verdict.failed.push(`${name}: ${error instanceof Error ? error.message : String(error)}`);
      console.warn(name, error);
    }
    stage.closeWindows();
  }
  return verdict;
}

let underWay: Promise<Verdict> | undefined;

/** Runs every check, whatever fails. A second call joins the run that is under way. */
export function runChecks(progress: Progress = () => {}): Promise<Verdict> {
  if (!game.user.isGM) throw new Refusal("BB.error.gmOnly");
  return (underWay ??= runAll(progress).finally(() => (underWay = undefined)));
}
