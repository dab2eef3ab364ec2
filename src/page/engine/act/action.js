// What the last action did in this document.

export const lastAction = {
  /** The control that it pressed, and what that said then. @type {{ element: Element, text: string } | undefined} */
  pressed: undefined,
};
