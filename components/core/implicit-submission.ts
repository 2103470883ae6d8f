// Enter in a text field submits its form, by the rules of "implicit submission" in the HTML standard.

/** The types of `<input>` that the standard calls fields that block implicit submission. */
const BLOCKING_TYPES = /^(text|search|tel|url|email|password|date|month|week|time|datetime-local|number)$/;

/** A form-associated element that takes typed text says so with this member. It then counts as such an input. */
export interface TypedFormControl {
  readonly blocksImplicitSubmission?: boolean;
}

/** Clicks the form's first submit button, unless that is disabled. A form without one is submitted only if it has one text field at most. */
export function submitImplicitly(form: HTMLFormElement): void {
  // Not `form.elements`, which leaves out image buttons, and which a control named "elements" hides.
  const controls = [...(form.getRootNode() as ParentNode).querySelectorAll<HTMLInputElement>('*')].filter(
    (element) => element.form === form,
  );
  const defaultButton = controls.find(
    (control) => control.matches('button, input') && /^(submit|image)$/.test(control.type),
  );
  // A disabled button ignores `click()`.
  if (defaultButton) defaultButton.click();
  else if (controls.filter(blocksSubmission).length <= 1) form.requestSubmit();
}

function blocksSubmission(control: HTMLInputElement & TypedFormControl): boolean {
  return control.localName === 'input' ? BLOCKING_TYPES.test(control.type) : control.blocksImplicitSubmission === true;
}
