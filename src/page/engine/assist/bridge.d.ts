// Written by `cargo test --lib declarations`. Do not edit.
import type { Handle, StepQuery, Want } from '../api/bridge.js';
export type Button = "first" | "move" | "fold" | "resume" | "tryAgain" | "remove" | "stop" | "point" | "capture";
export type Candidate = { label: string, want: Want, section: string | null, row: Array<string>, position: number, rank: number, count: number, };
export type Catching = { 
/**
 * What the step in hand looks for.
 */
want: Want, 
/**
 * That step's own.
 */
hints: StepQuery | null, 
/**
 * A click names something, and the page does not hear it.
 */
isPointing: boolean, nextInPath: StepQuery | null, hasFrames: boolean, };
export type Change = { place: string, removed: Array<string>, added: Array<string>, };
export type LabelToPick = { number: number, text: string, kind: string, section: string | null, };
export type ListedAction = { text: string, isTicked: boolean, };
export type ListedLabel = { text: string, detail: string, isPicked: boolean, isEarlier: boolean, };
export type Peeked = { rank: number, count: number, };
export type ShownButton = { id: Button, text: string, };
export type View = { tag: string, title: string, subtitle: string, lines: Array<string>, actions: Array<ListedAction>, change: Change | null, warnings: Array<string>, labels: Array<ListedLabel> | null, 
/**
 * The first is what F8 presses.
 */
buttons: Array<ShownButton>, isAtBottom: boolean, isFolded: boolean, };
export type AssistCalls = {
  assistModeVersion: () => number | Promise<number>;
  setAssistMode: (version: number, catching: Catching | null, view: View | null, open_list: Handle | null) => void | Promise<void>;
  endAssistMode: () => void | Promise<void>;
  leaveEntered: () => void | Promise<void>;
  peek: (query: StepQuery) => Peeked | null | Promise<Peeked | null>;
  titlesOverFrame: (id: string) => Array<string> | Promise<Array<string>>;
  labelsToPick: (near: string, want: Want) => Array<LabelToPick> | Promise<Array<LabelToPick>>;
  pickListed: (number: number, text: string) => Array<Candidate> | Promise<Array<Candidate>>;
  clearOutline: () => void | Promise<void>;
};
