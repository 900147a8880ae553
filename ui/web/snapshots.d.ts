// Generated from the msgspec records by `python -m tests.border.browser_types`. Do not edit.

export type Activity = "begin_floor" | "finish_floor" | "pay_row" | "set_roof" | "trade";

export interface BaseSnapshot {
  rows: number;
  slips: number;
  steps: Array<Step>;
  most_rows: number;
  most_slips: number;
  most_at_once: number;
  handing_out_ms: number;
  reward: [number, number];
  kit: [number, number];
}

export interface BoardSnapshot {
  cues: Array<Cue>;
  art: string;
}

export interface Bodies {
  ShiftOpened: ShiftOpened;
  TradeBooked: TradeBooked;
  TradeVoided: TradeVoided;
  TillToppedUp: TillToppedUp;
  TillCounted: TillCounted;
  StepUndone: StepUndone;
  SlipIssued: SlipIssued;
  RowPaid: RowPaid;
  BuildingFounded: BuildingFounded;
  FloorBegun: FloorBegun;
  FloorFinished: FloorFinished;
  RoofSet: RoofSet;
  CityCounted: CityCounted;
  CallMade: CallMade;
  NoteArrived: NoteArrived;
  NoteAnswered: NoteAnswered;
  NoteClosed: NoteClosed;
}

export interface Building {
  kind: Kind;
  floors: number;
  roof?: boolean;
  begun?: boolean;
  colours?: Array<Colour>;
}

export interface BuildingFounded {
  district: Colour;
  colours: Array<Colour>;
  late?: boolean;
  given?: [Colour, number] | null;
}

export interface Buildings {
  kinds: Record<Kind, KindTable>;
  max_floors: number;
  layers: number;
  roof_shade: string;
  most_buildings: number;
}

export interface Call {
  id: string;
  need: Need;
  progress: "answered" | "arrived" | "under_way";
  answer?: string;
}

export interface CallMade {
  need: Need;
  role: "base" | "count" | "site" | "stand";
  colour?: Colour | null;
  others?: Array<Colour>;
}

export interface City {
  own: Array<SavedCount>;
  counted_elsewhere: boolean;
}

export interface CityCounted {
  district: Colour;
  buildings: Array<Building>;
  replaces?: Array<string>;
  sheet?: string;
}

export type Colour = "blue" | "green" | "white" | "yellow";

export interface CountSnapshot {
  buildings: Buildings;
  cities: Record<Colour, City>;
  most_replaced: number;
}

export interface Cue {
  layer: Layer;
  from_ms: number;
  until_ms: number;
}

export interface Deed {
  lamport: number;
  trade: string;
}

export interface Drawing {
  box: [number, number, number, number];
  markup: string;
}

export type Entry = [
  game: string,
  stream: string,
  seq: number,
  lamport: number,
  device: string,
  wall_ms: number,
  game_ms: number | null,
  kind: string,
  version: number,
  body: string,
];

export interface FloorBegun {
  building: string;
  late?: boolean;
  same_tap?: boolean;
}

export interface FloorFinished {
  building: string;
  late?: boolean;
  same_tap?: boolean;
}

export interface Join {
  v: number;
  token: string;
  invitation: string;
  build: string;
  model?: string;
  check?: string;
  seats?: Array<Seat>;
  kept?: Array<Entry>;
  clock?: Reading | null;
}

export type Kind = "house" | "palace" | "villa";

export interface KindTable {
  colours: number;
  floor_stones: number;
  roof_stones: number;
  roof_price: number;
  points: Array<[number, number]>;
}

export interface Ladder {
  zones: number;
  zone_size: number;
  rates: Array<number>;
  prices: Record<Side, Array<number>>;
  lot_keys: number;
  largest_usual_lot: number;
  large_coin: number;
  most_itemised: number;
  just_booked_ms: number;
  most_replaced: number;
  most_stones: number;
  most_stock: number;
  most_gold: number;
}

export interface Layer {
  anchor: number;
  pieces: Array<Piece>;
  texts: Array<Text>;
}

export interface Look {
  bricks: string;
  team: string;
  shade: string;
}

export interface Message {
  id: string;
  phrase: "come_here" | "count_till" | "drink" | "gather" | "starting_soon" | "take_care" | null;
  text: string;
  arrived: boolean;
}

export interface Move {
  style: "appear" | "fall" | "glide" | "hop" | "pass" | "sway";
  ms: number;
  x: number;
  y: number;
  delay_ms: number;
}

export type Need = "gold" | "leader";

export interface NoteAnswered {
  note: string;
}

export interface NoteArrived {
  note: string;
}

export interface NoteClosed {
  note: string;
}

export interface Piece {
  area: [number, number, number, number];
  drawing: Drawing;
  move: Move | null;
}

export interface Plot {
  id: string;
  district: Colour;
  colours: Array<Colour>;
  steps: Array<Step>;
  given: [Colour, number] | null;
}

export interface Reading {
  setting: string;
  elapsed_ms: number;
  running: boolean;
  confirmed: boolean;
}

export interface Refused {
  v: number;
  code: string | string | "master_in_reach" | "message_empty" | "message_too_long" | "no_recipient" | "only_master_sends" | "only_stations_call" | string | "pad.architects.prisoners" | "pad.nova-roma.chariots" | "pad.nova-roma.finished_markers" | "pad.nova-roma.first_player" | "pad.nova-roma.influence" | "pad.nova-roma.mosaic_row1" | "pad.nova-roma.mosaic_row2" | "pad.nova-roma.mosaic_row3" | "pad.skyscrapers.cards_left" | "pad.skyscrapers.highest_worker" | "pad.skyscrapers.last_card" | "pad.sumera.fields" | "pad.sumera.figures" | "pad_card_impossible" | "pad_count_out_of_range" | "pad_count_unreadable" | "pad_game_unknown" | "pad_key_repeated" | "pad_key_unknown" | "pad_not_finished" | "pad_nothing_to_undo" | "pad_over" | "pad_players_out_of_range" | "pad_step_misplaced" | "pad_unknown" | "phone_awaits_choice" | "phone_check_over" | "phone_entry_counter" | "phone_entry_differs" | "phone_entry_forbidden" | "phone_entry_foreign" | "phone_entry_other_game" | "phone_entry_unreadable" | "phone_flooding" | "phone_foreign" | "phone_game_unknown" | "phone_invitation_lapsed" | "phone_malformed" | "phone_no_network" | "phone_not_master" | "phone_not_stored" | "phone_oversized" | "phone_page_newer" | "phone_page_older" | "phone_port_taken" | "phone_removed" | "phone_too_many" | "phone_trial_running" | "phone_unknown" | "phone_wrong_seat" | "phones_need_master" | "colours_alike" | "people_too_few" | "setting_choice" | "setting_exchanges" | "setting_names" | "setting_out_of_range" | "setting_pallets" | "setting_pricing" | "setting_shades" | "setting_teams" | "setting_text" | "setting_unknown" | "signals_out_of_order" | "teams_alike" | "assumption_unknown" | "assumption_wrong" | "games_out_of_range" | "new_kit_needed" | "no_plan" | "plan_is_played" | "players_wrong" | "real_game_in_folder" | "real_game_runs" | "rules_file_ending" | "speed_out_of_range" | "wish_out_of_range" | "wish_unmet" | "already_open" | "file_damaged" | "file_foreign" | "file_missing" | "file_newer" | "file_too_large" | "file_unreadable" | "file_unwritable" | "journal_damaged" | "journal_foreign" | "journal_newer" | "journal_unusable" | "no_game_in_folder" | "output_lost" | "screenshot_not_saved" | "self_check_differs" | "self_check_failed" | "stick_gone" | "system_refused" | "write_failed";
  text: string;
}

export interface Rejected {
  stream: string;
  seq: number;
  code: string | string | "master_in_reach" | "message_empty" | "message_too_long" | "no_recipient" | "only_master_sends" | "only_stations_call" | string | "pad.architects.prisoners" | "pad.nova-roma.chariots" | "pad.nova-roma.finished_markers" | "pad.nova-roma.first_player" | "pad.nova-roma.influence" | "pad.nova-roma.mosaic_row1" | "pad.nova-roma.mosaic_row2" | "pad.nova-roma.mosaic_row3" | "pad.skyscrapers.cards_left" | "pad.skyscrapers.highest_worker" | "pad.skyscrapers.last_card" | "pad.sumera.fields" | "pad.sumera.figures" | "pad_card_impossible" | "pad_count_out_of_range" | "pad_count_unreadable" | "pad_game_unknown" | "pad_key_repeated" | "pad_key_unknown" | "pad_not_finished" | "pad_nothing_to_undo" | "pad_over" | "pad_players_out_of_range" | "pad_step_misplaced" | "pad_unknown" | "phone_awaits_choice" | "phone_check_over" | "phone_entry_counter" | "phone_entry_differs" | "phone_entry_forbidden" | "phone_entry_foreign" | "phone_entry_other_game" | "phone_entry_unreadable" | "phone_flooding" | "phone_foreign" | "phone_game_unknown" | "phone_invitation_lapsed" | "phone_malformed" | "phone_no_network" | "phone_not_master" | "phone_not_stored" | "phone_oversized" | "phone_page_newer" | "phone_page_older" | "phone_port_taken" | "phone_removed" | "phone_too_many" | "phone_trial_running" | "phone_unknown" | "phone_wrong_seat" | "phones_need_master" | "colours_alike" | "people_too_few" | "setting_choice" | "setting_exchanges" | "setting_names" | "setting_out_of_range" | "setting_pallets" | "setting_pricing" | "setting_shades" | "setting_teams" | "setting_text" | "setting_unknown" | "signals_out_of_order" | "teams_alike" | "assumption_unknown" | "assumption_wrong" | "games_out_of_range" | "new_kit_needed" | "no_plan" | "plan_is_played" | "players_wrong" | "real_game_in_folder" | "real_game_runs" | "rules_file_ending" | "speed_out_of_range" | "wish_out_of_range" | "wish_unmet" | "already_open" | "file_damaged" | "file_foreign" | "file_missing" | "file_newer" | "file_too_large" | "file_unreadable" | "file_unwritable" | "journal_damaged" | "journal_foreign" | "journal_newer" | "journal_unusable" | "no_game_in_folder" | "output_lost" | "screenshot_not_saved" | "self_check_differs" | "self_check_failed" | "stick_gone" | "system_refused" | "write_failed";
  text: string;
}

export type Role = "base" | "board" | "count" | "site" | "stand";

export interface RoofSet {
  building: string;
  gold: number;
  late?: boolean;
  same_tap?: boolean;
}

export interface RowPaid {
  district: Colour;
  late?: boolean;
  same_tap?: boolean;
}

export interface SavedCount {
  id: string;
  cells: Record<string, number>;
}

export interface Seat {
  role: Role;
  colour: Colour | null;
  others: Array<Colour>;
}

export interface Shift {
  open: boolean;
  stock: number;
  previous: string;
  after_sheet: number;
}

export interface ShiftOpened {
  colour: Colour;
  stock: number;
  replaces?: Array<string>;
  computed?: boolean;
  seen?: Record<string, number> | null;
}

export type Side = "buy" | "sell";

export interface Signals {
  horn_ms: number;
  build_stop_ms: number;
  end_ms: number;
  stops_ms: Record<Activity, number>;
}

export interface SiteSnapshot {
  buildings: Buildings;
  plots: Array<Plot>;
}

export interface SlipIssued {
  district: Colour;
  late?: boolean;
}

export interface Snapshot {
  language: string;
  practice: boolean;
  looks: Record<Colour, Look>;
  signals: Signals;
  needs: Array<Need>;
  calls: Array<Call>;
  messages: Array<Message>;
  shifts: Record<string, "asked" | "called" | "late_trades" | "taken_over" | "two_devices" | "typed">;
  typed: Array<[Colour | null, number]>;
  station: unknown;
}

export interface StandSnapshot {
  ladder: Ladder;
  stock: number;
  own_shift: string;
  shifts: Record<string, Shift>;
  left_open: Array<string>;
  trades: Array<Trade>;
  older: boolean;
  seen: Record<string, number> | null;
  called: number | null;
  last_deed: Deed;
  gold_since: number;
  till_float: number;
  till_low: number;
  till: number;
  top_ups: Array<[string, number]>;
  till_count: TillCount | null;
  ask_district: boolean;
  others: Record<Colour, StandSnapshot>;
}

export interface Stations {
  stand: StandSnapshot;
  base: BaseSnapshot;
  site: SiteSnapshot;
  count: CountSnapshot;
  board: BoardSnapshot;
}

export interface Step {
  id: string;
  kind: string;
  same_tap?: boolean;
  gold?: number;
  own?: number;
  late?: boolean;
  game_ms?: number | null;
}

export interface StepUndone {
  entry: string;
}

export interface Sync {
  v: number;
  token: string;
  seat: Seat;
  entries?: Array<Entry>;
  written?: Record<string, number>;
  seen?: string;
  game?: string;
  kept?: Array<[string, string, number]>;
  games?: Array<string>;
  unsaved?: Array<Colour>;
  check?: string;
}

export interface Synced {
  v: number;
  build: string;
  game: string;
  name: string;
  channel: string;
  games: Array<string>;
  held: Array<string>;
  heads: Record<string, number>;
  lamport: number;
  clock: Reading | null;
  keep: Array<Entry>;
  rejected: Array<Rejected>;
  tag: string;
  snapshot: unknown;
}

export interface Text {
  area: [number, number, number, number];
  text: string;
  size: number;
  ink: string;
  align: "center" | "left" | "right";
  name: string;
  turn: number;
  move: Move | null;
}

export interface TillCount {
  gold: number;
  colours: Array<Colour>;
  traded_since: boolean;
  top_ups_since: Array<string>;
}

export interface TillCounted {
  colour: Colour;
  gold: number;
  others?: Array<Colour>;
}

export interface TillToppedUp {
  colour: Colour;
  gold: number;
}

export interface Trade {
  id: string;
  shift: string;
  side: Side;
  stones: number;
  gold: number;
  lines: Array<[number, number]>;
  lamport: number;
  wall_ms: number;
  game_ms: number | null;
  district?: Colour | null;
  late?: boolean;
  paper?: boolean;
  void?: boolean;
  counted_over?: boolean;
}

export interface TradeBooked {
  colour: Colour;
  shift: string;
  side: Side;
  stones: number;
  gold: number;
  stock_before: number;
  lines: Array<[number, number]>;
  previous?: string;
  district?: Colour | null;
  late?: boolean;
  note?: string;
  sheet?: string;
  after_sheet?: number;
}

export interface TradeVoided {
  colour: Colour;
  shift: string;
  trade: string;
  after_sheet?: number;
}

export interface Welcome {
  v: number;
  device: string;
  seat: Seat;
}
