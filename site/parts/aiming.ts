/** Handlers that tell when a control is under the pointer or has the focus, so that a board can preview its move. */
export function aiming(tell: (aimed: boolean) => void) {
  return {
    onpointerenter: () => tell(true),
    onpointerleave: () => tell(false),
    onfocus: () => tell(true),
    onblur: () => tell(false),
  };
}
