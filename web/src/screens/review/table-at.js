/** The review's table. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { retold } from "../../game/records.js";
import { useResult } from "../../ui/hooks.js";
import { marksFor } from "./commentary.js";

/** @import {RankedMove, Seat} from "../../engine/protocol.js" */
/** @import {TableView} from "../../table/contract.js" */
/** @import {Analysis} from "../../game/analysis.js" */
/** @import {Step} from "./steps.js" */

/**
 * Keeps the table at a step, and gives what the coach says of it. The cards travel when the step is the very next one.
 *
 * @param {TableView} table
 * @param {Analysis} analysis
 * @param {Step} step
 * @param {{seat: Seat, you: boolean, anothers: boolean}} viewer
 * @param {boolean} open Whether the opponent's hand is shown.
 */
export function useTableAt(table, analysis, step, viewer, open) {
  const { round, moves } = step;
  const { seat, you, anothers } = viewer;
  const { value, refusal, waiting } = useResult(async () => {
    const update = await analysis.look({ round, moves, seat });
    return { round, moves, seat, ...update, state: retold(update.state, anothers) };
  }, [round, moves, seat]);
  // The reasons for the opponent's move would give their hand away.
  const verdict = open || step.move?.seat === seat ? step.verdict : undefined;
  // Asked for only once the table has caught up, so that a drag along the graph queues no work.
  const due = Boolean(verdict) && !waiting;
  const advice = useResult(
    async () => (due ? analysis.ranking({ round, moves }) : undefined),
    [round, moves, due],
  );
  const ranking = due && !advice.waiting ? advice.value : undefined;
  const played = ranking?.moves.find(({ move }) => move.action === verdict?.played.move.action);
  const [opened, setOpened] = useState(/** @type {RankedMove | null} */ (null));

  const shown = useRef(value);
  useLayoutEffect(() => {
    if (!value) return;
    const before = shown.current;
    shown.current = value;
    const marks = !waiting && verdict ? marksFor(verdict, opened ?? played) : {};
    table.annotate({
      ...marks,
      byName: !you,
      opponent: open && !value.state.table?.showdown ? value.opponent : null,
    });
    if (before === value) return;
    const follows = before?.round === round && before.seat === seat && before.moves === moves - 1;
    if (follows) table.play(value);
    else table.show(value.state);
  }, [value, waiting, verdict, open, played, opened]);
  return { verdict, ranking, played, setOpened, refusal: refusal ?? advice.refusal };
}
