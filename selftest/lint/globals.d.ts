// What the Rust side declares before the page's scripts.

declare const oracle: Partial<Record<'disabled' | 'errors' | 'messages' | 'options' | 'busy' | 'signInFields', string>> &
  Record<'expand' | 'collapse' | 'signInWords' | 'signOutWords', string[]>;
declare function clockworkSend(message: string): void;
declare function clockworkLeave(messages: string): void;
declare function clockworkAskFile(nothing: ''): void;

// TypeScript does not know the Navigation API yet.
interface Window {
  navigation?: {
    addEventListener(
      type: 'navigate',
      listener: (event: Event & { destination: { url: string }; downloadRequest: string | null }) => void,
    ): void;
  };
}
