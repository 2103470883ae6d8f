// The names of controls, for the input map and for its schema.

/** In the order of `Gamepad.buttons` under the Gamepad specification's standard mapping. */
export const PAD_BUTTONS: readonly string[] =
  /* @__PURE__ */ 'south east west north leftShoulder rightShoulder leftTrigger rightTrigger select start leftStickPress rightStickPress up down left right'.split(
    ' ',
  );

/** The values of `KeyboardEvent.code`. Families of keys that games rarely use are told by their first word alone. */
export const KEY_CODE =
  /^(Key[A-Z]|Digit\d|F\d\d?|Arrow(Up|Down|Left|Right)|(Shift|Control|Alt|Meta|Bracket)(Left|Right)|Page(Up|Down)|(Caps|Num|Scroll)Lock|(Numpad|Intl|Lang|Media|Audio|Browser)\w+|Back(quote|slash|space)|Space|Enter|Escape|Tab|Comma|Period|Slash|Semicolon|Quote|Minus|Equal|Home|End|Insert|Delete|Pause|PrintScreen|ContextMenu|KanaMode|(Non)?Convert)$/;
