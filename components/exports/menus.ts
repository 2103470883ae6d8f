export { GzButton } from '../elements/button.js';
export { GzMenu, GzNavigateEvent } from '../elements/menu.js';
export { GzSlider } from '../elements/slider.js';
export { GzStepper } from '../elements/stepper.js';
export { GzTabEvent, GzTabs } from '../elements/tabs.js';
export { GzToggle } from '../elements/toggle.js';
