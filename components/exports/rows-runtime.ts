export { evaluateCurve, type Curve, type CurveKey } from '../core/model/curve.js';
export { sampleGradient, type Gradient, type GradientStop, type Rgba } from '../core/model/gradient.js';
