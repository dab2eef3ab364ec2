// Written by `cargo test --lib declarations`. Do not edit.
import type { Handle, Part, Want } from '../api/bridge.js';
export type Button = "first" | "move" | "fold" | "resume" | "takeOffer" | "tryAgain" | "remove" | "stop" | "point" | "capture" | "signIn" | "teachError" | "teachSpinner" | "refusal" | "harmless";
export type Catching = { 
/**
 * What the step in hand looks for.
 */
want: Want, 
/**
 * A click names something, and the page does not hear it.
 */
isPointing: boolean, 
/**
 * What the pointing is for, if it is not for a step.
 */
lesson: Lesson | null, hasFrames: boolean, };
export type Change = { place: string, removed: Array<string>, added: Array<string>, };
export type Lesson = "error" | "spinner";
export type Pointed = { "is": "found", selector: string, text: string, } | { "is": "stillThere" } | { "is": "noMessage" } | { "is": "unmarked" };
export type ListedAction = { text: string, isTicked: boolean, };
export type ListedLabel = { text: string, detail: string, isPicked: boolean, isEarlier: boolean, 
/**
 * Its number on the page, if it is one of several that have the step's label.
 */
rival: number | null, };
export type ShownButton = { id: Button, text: string, };
export type View = { tag: string, title: string, subtitle: string, lines: Array<string>, actions: Array<ListedAction>, change: Change | null, warnings: Array<string>, labels: Array<ListedLabel> | null, 
/**
 * With this, there is a field for a note, which starts with this text.
 */
note: string | null, 
/**
 * The first is what F8 presses.
 */
buttons: Array<ShownButton>, 
/**
 * For what is seldom needed.
 */
aside: Array<ShownButton>, isAtBottom: boolean, isFolded: boolean, };
export type AssistCalls = {
  assistModeVersion: () => number | Promise<number>;
  setAssistMode: (version: number, catching: Catching | null, view: View | null, open_list: Handle | null) => void | Promise<void>;
  endAssistMode: () => void | Promise<void>;
  leaveEntered: () => void | Promise<void>;
  numberRivals: (rivals: Array<Part>, first: number) => boolean | Promise<boolean>;
  forgetRivals: () => void | Promise<void>;
  outlinePart: (part: Part, is_centred: boolean) => boolean | Promise<boolean>;
  clearOutline: () => void | Promise<void>;
};
