import type { VNode } from 'preact';
import { Checkbox, Select, Slider, TextField } from '../../ui/fields.js';
import { numberOr, type Control } from '../generators/controls.js';
import { numberOrText, type Json } from '../recipe/settings.js';
import { AmountField, ColorField, JsonField, LinesField, SteppedSlider } from './inputs.js';

interface ControlFieldProps {
  control: Control;
  /** It may be of any kind, since links and the JSON box bring it. */
  value: Json | undefined;
  onChange: (value: Json | undefined) => void;
}

export function ControlField({ control, value, onChange }: ControlFieldProps): VNode {
  const common = { label: control.label, hint: control.hint, onChange };
  switch (control.kind) {
    case 'slider': {
      const { min, max, step, stops } = control;
      const range = { ...common, min, max, step, value: numberOr(value, min) };
      return stops ? <SteppedSlider {...range} stops={stops} /> : <Slider {...range} />;
    }
    case 'select': {
      const isListed = control.options.some((option) => option.value === value);
      const options = isListed ? control.options : [...control.options, { value, label: 'Other' }];
      return <Select {...common} value={value} options={options} />;
    }
    case 'check':
      return <Checkbox {...common} value={value === true} />;
    case 'color':
      return <ColorField {...common} value={value} />;
    case 'amount':
      return <AmountField {...common} value={value} usual={control.usual} />;
    case 'json':
      return <JsonField {...common} value={value} placeholder={control.placeholder} />;
    case 'lines': {
      const lines = [value].flat();
      const isText = lines.every((line) => typeof line === 'string');
      if (isText) return <LinesField {...common} value={lines.join('\n')} />;
      return <JsonField {...common} hint={undefined} value={value} />;
    }
    case 'text': {
      const onText = (text: string): void =>
        onChange(text === '' ? undefined : control.isNumeric ? numberOrText(text) : text);
      return (
        <TextField
          {...common}
          value={textOf(value)}
          placeholder={control.placeholder}
          onChange={(text) => onText(text.trim())}
        />
      );
    }
  }
}

export function textOf(value: Json | undefined = ''): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
