import { Dices, RotateCcw } from 'lucide';
import { Fragment, type VNode } from 'preact';
import { useShortcuts } from '../../shell/shortcuts.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { TextField } from '../../ui/fields.js';
import { Section } from '../../ui/layout.js';
import type { Control } from '../generators/controls.js';
import { GENERATORS } from '../generators/generators.js';
import { applies, withChange, type Shelf } from '../recipe/change.js';
import { chooseGenerator, recipe, setRecipe } from '../recipe/current.js';
import { GENERATOR_NAMES, isGroup, numberOrText, pickSeed, valueAt, type Json } from '../recipe/settings.js';
import { ControlField, textOf } from './control-field.js';
import { JsonField } from './inputs.js';

const OPTIONS = GENERATOR_NAMES.map((value) => {
  const { label, icon, about } = GENERATORS[value];
  return { value, label, icon, hint: about };
});

const shelf: Shelf = new Map();

export function SettingsPanel(): VNode {
  const { generator: name, settings } = recipe.value;
  const generator = GENERATORS[name];
  const all = generator.complete(settings);
  const fieldsOf = (controls: readonly Control[]): VNode[] =>
    controls
      .filter((control) => applies(control, all))
      .map((control) => (
        <ControlField
          key={control.label}
          control={control}
          value={control.read ? control.read(all) : valueAt(all, control.path)}
          onChange={(value) =>
            setRecipe(name, withChange(generator, recipe.value.settings, { control, value }, shelf))
          }
        />
      ));
  const sections = Object.entries(generator.sections).map(([title, controls]) => ({
    title,
    fields: fieldsOf(controls),
  }));
  const reset = (): void => {
    shelf.clear();
    setRecipe(name, generator.starter);
  };
  return (
    <div class="generate-settings">
      <div class="generate-picker stack">
        <Choice label="Generator" columns={5} value={name} options={OPTIONS} onChange={chooseGenerator} />
        <p class="hint">{generator.about}</p>
      </div>
      <Fragment key={name}>
        <Section title="Settings">
          <SeedField />
          {fieldsOf(generator.main)}
        </Section>
        {sections.map(
          ({ title, fields }) =>
            fields.length > 0 && (
              <Section key={title} title={title} isClosed>
                {fields}
              </Section>
            ),
        )}
        <Section title="JSON" isClosed>
          <JsonField
            label="Settings as JSON"
            hint={`Only what differs from the defaults.${generator.others ? ` You can also give ${generator.others}.` : ''}`}
            value={settings}
            onChange={setAll}
          />
        </Section>
      </Fragment>
      <div class="generate-picker">
        <Button label="Reset settings" icon={RotateCcw} onClick={reset} />
      </div>
    </div>
  );
}

function SeedField(): VNode {
  const setSeed = (seed: number | string): void => {
    const { generator, settings } = recipe.value;
    setRecipe(generator, { ...settings, seed });
  };
  const roll = (): void => setSeed(pickSeed());
  useShortcuts({ r: roll });
  return (
    <TextField
      label="Seed"
      hint="A number or any text. The same seed gives the same result"
      value={textOf(recipe.value.settings.seed)}
      onChange={(text) => text.trim() !== '' && setSeed(numberOrText(text.trim()))}
    >
      <Button label="New seed" hint="New seed (R)" icon={Dices} isIconOnly onClick={roll} />
    </TextField>
  );
}

function setAll(settings: Json | undefined): void {
  if (!isGroup(settings)) throw new Error('This is not used until it is an object, such as { "seed": 7 }.');
  setRecipe(recipe.value.generator, { seed: recipe.value.settings.seed, ...settings });
}
