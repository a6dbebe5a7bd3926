/**
 * The messages between the page and `ginrummy.bridge`. Types only.
 *
 * A request is `{op, ...arguments}`. Its reply is `{result}` or `{error: {code, message}}`, and an
 * error changes nothing. `Operations`, at the end, lists every request.
 */

/** @typedef {string} Card Rank then suit: "As", "Td". */
/** @typedef {0 | 1} Seat Seat 0 plays for side A at every table, and seat 1 for side B. */
/** @typedef {[number, number]} Pair One number for each seat or side. */
/** @typedef {{code: string, message: string}} Message */

/** @typedef {Record<string, string | number | boolean>} RuleValues */
/** @typedef {{preset?: string, set?: RuleValues}} RuleChoice A preset and changes to it. */

/**
 * @typedef {object} RuleField
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} group The heading that it is listed under.
 * @property {"switch" | "number" | "choice"} type
 * @property {number} [min]
 * @property {number} [max]
 * @property {{value: string | number, label: string}[]} [choices]
 */

/**
 * @typedef {object} RulesDescription
 * @property {string | null} preset The preset with these values, or null for house rules.
 * @property {string} title
 * @property {string} sentence
 * @property {RuleValues} values Every value.
 * @property {string[]} idle Names of the values that have no effect beside the others.
 * @property {boolean} head_to_head
 * @property {TallyForm} tally What a real table enters for each deal.
 * @property {{code: string, title: string, lines: Message[]}[]} sections The rules page.
 */

/**
 * @typedef {object} TallyForm
 * @property {number} tables
 * @property {{value: string, label: string, asks: {name: string, label: string}[]}[]} endings
 *   Each way that a player can end a deal, and the numbers that scoring it needs.
 * @property {boolean} doubling Whether a deal may count double.
 */

/**
 * @typedef {object} Catalog Exported by the build, so that menus need no Python.
 * @property {RulesDescription[]} presets The default is first.
 * @property {RuleField[]} fields
 * @property {{name: string, title: string, sentence: string}[]} levels Weakest first.
 */

/** @typedef {{name: string, level?: string | null}} Player A person, or with a level a computer. */
/** @typedef {{kind: "set" | "run", cards: Card[]}} Meld Cards are in the order that they lie. */

/**
 * @typedef {object} Hand
 * @property {Meld[]} melds The arrangement with the least deadwood.
 * @property {Card[]} loose Lowest rank first.
 * @property {number} deadwood In Mahjong Gin, what the whole hand would cost.
 */

/** @typedef {{seat: Seat, code: string, label: string, points: number}} Award */

/**
 * @typedef {object} Showdown
 * @property {"knock" | "undercut" | "gin" | "big-gin" | "dead"} ending
 * @property {Seat | null} knocker Who knocked or went gin.
 * @property {Seat | null} winner
 * @property {[Hand, Hand]} hands By seat. Cards laid off are in neither `melds` nor `loose`.
 * @property {{card: Card, onto: number}[]} layoffs In playing order; `onto` counts the knocker's melds.
 * @property {Card[][]} extended The knocker's melds with the lay-offs in place.
 * @property {Award[]} awards Each seat's add up to its `points`. A label reads "21 − 3" or "Gin bonus".
 * @property {Pair} points
 */

/**
 * @typedef {object} Table One deal, as the viewer may see it.
 * @property {"knock" | "mahjong"} layout
 * @property {Seat} dealer
 * @property {Seat} turn
 * @property {"offer" | "forced-draw" | "draw" | "discard" | "over"} phase
 * @property {Hand | null} hand The viewer's; null when nobody is viewing.
 * @property {Pair} hand_sizes
 * @property {Card[]} opponent_known Taken from the pile by the viewer's opponent, and still held.
 * @property {Card[]} pile Bottom first. A knock's face-down discard is not in it.
 * @property {boolean} pile_spread Whether the rules show the whole pile.
 * @property {number} stock
 * @property {Card | null} knock_card
 * @property {number | null} knock_limit 0 is gin only; null where nobody knocks.
 * @property {boolean} doubled
 * @property {Card[]} just_drawn What the viewer picked up this turn.
 * @property {(Meld & {played_by: Seat[]})[]} melds Face up on the table, with each card's player.
 * @property {Pair} table_points What each seat's cards in `melds` are worth.
 * @property {Card | null} must_play The deepest card taken, until it is on the table.
 * @property {Frame["event"][]} last_turn The opponent's latest turn, finished or not.
 * @property {Showdown | null} showdown
 */

/**
 * @typedef {"pass" | "take" | "draw" | "discard" | "knock" | "big-gin" | "pile-knock" | "meld"
 *   | "lay-off"} MoveKind
 */

/**
 * A legal move. Its `action` text is one of "pass", "take", "draw", "discard Kd", "knock Kd",
 * "big-gin", "pile-knock 7h Kd", and in Mahjong Gin "take 7h" (down to the seven),
 * "meld 7h 8h 9h" and "lay-off 9h Th on 2" (the table's second meld). An illegal one may be sent
 * too: the error says why it is refused.
 *
 * @typedef {object} Move
 * @property {string} action
 * @property {MoveKind} kind
 * @property {Card | null} card The discard, if any.
 * @property {Card | null} taken The deepest card taken from the pile, if any.
 * @property {Card[]} cards Melded or laid off.
 * @property {number | null} onto Index in `Table.melds`.
 * @property {number | null} deadwood Left after a discard or knock.
 * @property {boolean} gin The move is gin or big gin.
 * @property {boolean} wastes_gin A discard made while gin could be had.
 */

/** @typedef {Hand & {action: string}} Spread One way to spread a knock, and the text that plays it. */

/**
 * @typedef {object} Frame An event and the table after it.
 * @property {{kind: MoveKind | "deal", seat: Seat, cards: Card[], onto: number | null}} event
 *   `cards` are those that the viewer saw move; a deal's seat is the dealer. A pile knock's
 *   `cards` start with the card taken.
 * @property {Table} table
 */

/**
 * @typedef {object} Column One game on the score pad.
 * @property {{round: number, side: Seat, points: number, running: number}[]} entries
 *   `round` indexes `Pad.rounds`.
 * @property {Pair} points
 * @property {Award[]} bonuses
 * @property {Pair} totals
 * @property {Seat | null} closed_by
 */

/** @typedef {{text: string, winner: Seat | null, points: Pair}} DealResult `text` is like "A30". */

/**
 * @typedef {object} Pad
 * @property {number} target
 * @property {number | null} series_target
 * @property {Column[]} columns The match in play: one column, or Hollywood's three.
 * @property {Column[]} earlier A series' matches before it.
 * @property {(DealResult & {sweep: number, tables: DealResult[]})[]} rounds Netted, with their tables.
 * @property {Pair} totals The grand total; in a series, of the finished matches.
 * @property {Seat | null} winner
 */

/**
 * @typedef {object} State
 * @property {string} id
 * @property {number} revision
 * @property {"ready" | "human" | "bot" | "showdown" | "over"} stage What comes next: the first
 *   `deal`, an `act`, a `step`, the next `deal`, or nothing. In team play "bot" also follows the
 *   first table's showdown, while the other tables are played.
 * @property {Seat | null} viewer
 * @property {string} title Of the rules.
 * @property {RuleValues} rules
 * @property {[Player, Player]} players At the first table, which is the one shown.
 * @property {[Player[], Player[]]} teams
 * @property {number} round From 1; 0 before the first deal.
 * @property {number | null} round_limit The round that ends a match of fixed length.
 * @property {Table | null} table
 * @property {Move[]} legal The viewer's; empty unless it is their turn.
 * @property {DealResult[]} tables The finished tables of this round.
 * @property {Pad} pad
 * @property {Seat | null} winner Null at "over" only if a match of fixed length is drawn.
 * @property {Seat | null} resigned
 * @property {boolean | null} can_take_back The page makes it null in a game that never allows it.
 * @property {{hints: number, take_backs: number}} marks
 */

/** @typedef {{state: State, frames: Frame[]}} Update */

/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} date When the match began, in ISO 8601.
 * @property {string | null} preset
 * @property {string} title
 * @property {[Player, Player]} players
 * @property {number} rounds Finished ones.
 * @property {number} moves
 * @property {Pair} totals
 * @property {boolean} over
 * @property {Seat | null} winner
 * @property {Seat | null} resigned
 * @property {{hints: number, take_backs: number}} marks
 */

/**
 * Which match a request is for and who is looking. The worker keeps one match in each slot
 * ("main" by default). `viewer` defaults to the only person playing, else to nobody.
 *
 * @typedef {{slot?: string, viewer?: Seat | null}} Where
 */
/** @typedef {Where & {revision: number}} Change Refused as `stale_revision` unless it is current. */

/**
 * @typedef {object} NewMatch
 * @property {RuleChoice} rules
 * @property {[Player, Player]} players The engine fills teams with computers of the same level.
 *   A computer with an empty name is named for its level.
 * @property {string} [seed] Fixes every pack and the computers' choices.
 * @property {number} [round_limit] Ends the match after this many rounds.
 */

/**
 * Each operation's arguments and result. `load` restores a match from `save`'s text; pass the
 * last `revision` seen to carry on from it after a restart. `continues` says whether a record is
 * an earlier copy played at least as far. `challenge` makes one finished deal (rounds count from 1)
 * into a fresh match for a person at `seat`, and gives what it scored the first time. `par` plays
 * a one-round match with the champion at `seat`.
 *
 * @typedef {{
 *   hello: [{}, {version: string}],
 *   describe: [{rules: RuleChoice}, RulesDescription],
 *   new: [Where & NewMatch, Update],
 *   load: [Where & {record: string, revision?: number}, Update],
 *   look: [Where, Update],
 *   deal: [Change & {cut?: string}, Update],
 *   act: [Change & {action: string}, Update],
 *   step: [Change, Update],
 *   take_back: [Change, Update],
 *   resign: [Change & {seat: Seat}, Update],
 *   spreads: [Where & {action: string}, Spread[]],
 *   seal: [Where, {current: string | null, next: string | null, can_cut: boolean}],
 *   save: [Where, {record: string, summary: Summary}],
 *   inspect: [{record: string}, Summary],
 *   continues: [{record: string, earlier: string}, boolean],
 *   challenge: [{record: string, round: number, seat: Seat}, {record: string, points: Pair}],
 *   par: [NewMatch & {seat: Seat}, {record: string, points: Pair}],
 *   pad: [{rules: RuleChoice, rounds: string[]}, Pad],
 *   tally: [
 *     {rules: RuleChoice, seat: Seat, ending: string, numbers: Record<string, number>,
 *       doubled?: boolean},
 *     DealResult & {awards: Award[]},
 *   ],
 * } & import("./coach-protocol.js").CoachOperations} Operations
 */

export {};
