export { roomsProfile } from '../game/camera/model/ready-made.js';
