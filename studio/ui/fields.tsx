import './fields.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { DraftInput } from './draft-input.js';

interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
  /** The tooltip. */
  hint?: string;
  isDisabled?: boolean;
}

export interface Option<Value> {
  value: Value;
  label: string;
}

interface Range {
  min: number;
  max: number;
  /** Default 1. */
  step?: number;
}

/** A label, and beside it the control that takes its id. */
export function Field(props: {
  label: string;
  hint?: string;
  children: (id: string) => ComponentChildren;
}): VNode {
  const id = useId();
  return (
    <div class="field" title={props.hint}>
      <label for={id}>{props.label}</label>
      <div class="row">{props.children(id)}</div>
    </div>
  );
}

/** It tells of a change on Enter, or on losing the focus. Its children, such as a button, stand beside it. */
export function TextField(
  props: FieldProps<string> & { placeholder?: string; children?: ComponentChildren },
): VNode {
  return (
    <Field label={props.label} hint={props.hint}>
      {(id) => (
        <>
          <DraftInput
            id={id}
            type="text"
            placeholder={props.placeholder}
            disabled={props.isDisabled}
            value={props.value}
            onCommit={props.onChange}
          />
          {props.children}
        </>
      )}
    </Field>
  );
}

export function NumberField(props: FieldProps<number> & Range): VNode {
  return (
    <Field label={props.label} hint={props.hint}>
      {(id) => <NumberInput {...props} id={id} />}
    </Field>
  );
}

/** A slider, with a box for typing the number. `onChange` follows a drag, and `onCommit` hears only of its end. */
export function Slider(props: FieldProps<number> & Range & { onCommit?: (value: number) => void }): VNode {
  const { label, value, min, max, step = 1, onChange, onCommit } = props;
  const onTyped = (typed: number): void => {
    onChange(typed);
    onCommit?.(typed);
  };
  return (
    <Field label={label} hint={props.hint}>
      {(id) => (
        <>
          <input
            id={id}
            type="range"
            {...{ min, max, step, value }}
            disabled={props.isDisabled}
            onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
            onChange={({ currentTarget }) => onCommit?.(currentTarget.valueAsNumber)}
          />
          <NumberInput {...props} name={`${label}, as a number`} onChange={onTyped} />
        </>
      )}
    </Field>
  );
}

export function Select<Value>(props: FieldProps<Value> & { options: readonly Option<Value>[] }): VNode {
  const { options } = props;
  return (
    <Field label={props.label} hint={props.hint}>
      {(id) => (
        <select
          id={id}
          disabled={props.isDisabled}
          value={options.findIndex(({ value }) => value === props.value)}
          onChange={({ currentTarget }) => props.onChange(options[currentTarget.selectedIndex].value)}
        >
          {options.map(({ label }, index) => (
            <option key={index} value={index}>
              {label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** With a `color`, it also serves as the key to what it shows. */
export function Checkbox(props: FieldProps<boolean> & { color?: string }): VNode {
  return (
    <label class="checkbox" title={props.hint}>
      <input
        type="checkbox"
        checked={props.value}
        disabled={props.isDisabled}
        onChange={({ currentTarget }) => props.onChange(currentTarget.checked)}
      />
      <span>{props.label}</span>
      {props.color && <Swatch color={props.color} />}
    </label>
  );
}

export function Swatch({ color }: { color: string }): VNode {
  return <span class="swatch" style={{ backgroundColor: color }} />;
}

function NumberInput(props: FieldProps<number> & Range & { id?: string; name?: string }): VNode {
  const { min, max, step = 1 } = props;
  const onCommit = (text: string): void => {
    if (text === '') return;
    const typed = Number.isInteger(step) ? Math.round(Number(text)) : Number(text);
    props.onChange(Math.min(max, Math.max(min, typed)));
  };
  return (
    <DraftInput
      type="number"
      id={props.id}
      aria-label={props.name}
      {...{ min, max, step, onCommit }}
      disabled={props.isDisabled}
      value={String(Number(props.value.toPrecision(7)))}
    />
  );
}
