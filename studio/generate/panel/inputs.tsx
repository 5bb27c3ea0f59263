import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import { messageOf } from '../../shell/notices.js';
import { DraftInput } from '../../ui/draft-input.js';
import { Field } from '../../ui/fields.js';
import { Problem } from '../../ui/status.js';
import type { Span } from '../generators/controls.js';
import { isGroup, parseJson, type Json } from '../recipe/settings.js';

interface InputProps<Value = Json | undefined> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
}

const WIDEST_LINE = 20;

/** A slider that moves from stop to stop, with a box for any number in its range. */
export function SteppedSlider(props: InputProps<number> & Required<Span>): VNode {
  const { label, value, min, max, step, stops, onChange } = props;
  const gaps = stops.map((stop) => Math.abs(stop - value));
  const shown = String(Number(value.toPrecision(7)));
  const onTyped = (text: string): void => {
    const typed = Number.isInteger(step) ? Math.round(Number(text)) : Number(text);
    if (text !== '') onChange(Math.min(max, Math.max(min, typed)));
  };
  return (
    <Field label={label} hint={props.hint}>
      {(id) => (
        <>
          <input
            id={id}
            type="range"
            min={0}
            max={stops.length - 1}
            value={gaps.indexOf(Math.min(...gaps))}
            aria-valuetext={shown}
            onInput={({ currentTarget }) => onChange(stops[currentTarget.valueAsNumber])}
          />
          <DraftInput
            type="number"
            aria-label={`${label}, as a number`}
            {...{ min, max }}
            step={Number.isInteger(step) ? step : 'any'}
            value={shown}
            onCommit={onTyped}
          />
        </>
      )}
    </Field>
  );
}

/** The least and the most. An empty box leaves that end to the generator. */
export function AmountField({
  label,
  hint,
  value,
  usual,
  onChange,
}: InputProps & { usual?: number[] }): VNode {
  const ends = isGroup(value) ? [value.min, value.max] : [value, value];
  const onCommit = (end: number, text: string): void => {
    const [min, max] = ends.with(end, text === '' ? undefined : Number(text));
    onChange(min === max ? min : { ...(min !== undefined && { min }), ...(max !== undefined && { max }) });
  };
  const box = (end: number, name: string, id?: string): VNode => (
    <DraftInput
      id={id}
      type="number"
      min={0}
      aria-label={`${label}, ${name}`}
      placeholder={String(usual?.[end] ?? 'Auto')}
      value={typeof ends[end] === 'number' ? String(ends[end]) : ''}
      onCommit={(text) => onCommit(end, text)}
    />
  );
  return (
    <Field label={label} hint={hint}>
      {(id) => (
        <>
          {box(0, 'least', id)}
          <span class="generate-between">to</span>
          {box(1, 'most')}
        </>
      )}
    </Field>
  );
}

/** One colour, or a list of them. */
export function ColorField({ label, value, onChange }: InputProps): VNode {
  const colors = [value ?? []].flat();
  return (
    <Field label={label}>
      {(id) =>
        colors.map((color, index) => (
          <input
            key={index}
            id={index === 0 ? id : undefined}
            class="generate-color"
            type="color"
            aria-label={Array.isArray(value) ? `${label}, ${index + 1}` : undefined}
            value={typeof color === 'string' && /^#[\da-f]{6}$/i.test(color) ? color : '#000000'}
            onInput={({ currentTarget }) =>
              onChange(Array.isArray(value) ? value.with(index, currentTarget.value) : currentTarget.value)
            }
          />
        ))
      }
    </Field>
  );
}

/**
 * Text of several lines, which counts as it is typed. `onChange` may throw, and then the text stays to be
 * mended, until `value` changes for another reason.
 */
export function LinesField(props: InputProps<string> & { placeholder?: string }): VNode {
  const { value } = props;
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; over: string; problem?: string }>();
  const [isFocused, setFocused] = useState(false);
  const kept = draft && (isFocused || (draft.problem && draft.over === value)) ? draft : undefined;
  const text = kept?.text ?? value;
  const onInput = (typed: string): void => {
    try {
      props.onChange(typed);
      setDraft({ text: typed, over: value });
    } catch (error) {
      setDraft({ text: typed, over: value, problem: messageOf(error) });
    }
  };
  return (
    <div class="stack generate-lines">
      <label for={id}>{props.label}</label>
      <textarea
        id={id}
        rows={Math.min(14, Math.max(3, text.split('\n').length + 1))}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        placeholder={props.placeholder}
        aria-invalid={kept?.problem !== undefined}
        value={text}
        onFocus={() => {
          setDraft(kept);
          setFocused(true);
        }}
        onBlur={() => setFocused(false)}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
      {kept?.problem && <Problem kind="warning">{kept.problem}</Problem>}
      {props.hint && <p class="hint">{props.hint}</p>}
    </div>
  );
}

export function JsonField({ value, onChange, ...props }: InputProps & { placeholder?: string }): VNode {
  const onText = (text: string): void => {
    let parsed: Json | undefined;
    try {
      parsed = text.trim() === '' ? undefined : parseJson(text);
    } catch (error) {
      throw new Error(`This is not used until it is valid JSON. ${messageOf(error)}`);
    }
    onChange(parsed);
  };
  return <LinesField {...props} value={value === undefined ? '' : textOf(value)} onChange={onText} />;
}

function textOf(value: Json): string {
  const line = JSON.stringify(value);
  return line.length <= WIDEST_LINE ? line : JSON.stringify(value, undefined, 2);
}
