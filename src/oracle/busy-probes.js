// Runs in the page's own world. Each probe gives true while the application says that it is busy, and may throw.

/** @type {((page: any) => unknown)[]} */
const busyProbes = [
  (page) => page.AdfPage?.PAGE.isSynchronizedWithServer() === false,
  (page) => page.oj?.Context.getPageContext().getBusyContext().isReady() === false,
  (page) => {
    const loader = page.requirejs;
    return (
      loader?.defined('ojs/ojcontext') && loader('ojs/ojcontext').getPageContext().getBusyContext().isReady() === false
    );
  },
];
