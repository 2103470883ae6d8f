const innerHTML = `<gz-inspector data-panel="Hero" value='{"speed": 80}'></gz-inspector>`;

export const subjects = [{ tag: 'gz-workspace', properties: { open: true, innerHTML } }];
