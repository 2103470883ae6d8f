import { it } from 'node:test';
import { expect } from 'chai';
import { cameraActionSchema } from '../../../components/formats/camera/actions/index.js';
import { ACTIONS } from '../../../components/game/camera/model/actions/index.js';

const schemas = cameraActionSchema.anyOf.filter(({ properties }) => properties);

it('each built-in action is listed for both the editor and the rig', () => {
  expect(schemas.map(({ properties }) => properties.type.const)).to.have.members(ACTIONS.map(({ type }) => type));
});

it("an action's schema shows the defaults that the rig uses", () => {
  for (const { type, defaults = {} } of ACTIONS) {
    const { properties } = schemas.find((schema) => schema.properties.type.const === type);
    for (const key of Object.keys(defaults).filter((each) => each in properties))
      expect(properties[key].default, `${type}.${key}`).to.eql(defaults[key]);
  }
});
