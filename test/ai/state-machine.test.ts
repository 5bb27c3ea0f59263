import { Random, StateMachine } from 'polku';
import { describe, expect, test } from 'vitest';
import { expectMisuse } from '../support/misuse.js';
import { forAll, seeds, times } from '../support/property.js';

const HOOKS = ['enter', 'update', 'exit', 'pause', 'resume'];

/** A machine that logs every hook, and then runs the state's own. `take` gives the log since it was last called. */
function logged(initial: string, table, options = {}) {
  const log = [];
  const states = Object.fromEntries(
    Object.entries(table).map(([name, state]) => {
      const hooks = HOOKS.map((hook) => [
        hook,
        (...given) => (log.push(`${hook} ${name}`), state[hook]?.(...given)),
      ]);
      return [name, { ...state, ...Object.fromEntries(hooks) }];
    }),
  );
  return { machine: new StateMachine({ initial, states, ...options }), take: () => log.splice(0).join(', ') };
}

const NESTED = {
  calm: { on: { noise: { push: 'fight' } } },
  fight: { initial: 'run', on: { win: { pop: true }, near: 'hit' } },
  run: { parent: 'fight' },
  hit: { parent: 'fight', initial: 'swing', on: { near: () => undefined } },
  swing: { parent: 'hit' },
};

describe('a state machine', () => {
  test('enters its first state on its first step, and gives hooks the context, itself and dt', () => {
    const context = {};
    const calls = [];
    const hook = (...given) => calls.push(given);
    const machine = new StateMachine({ initial: 'a', context, states: { a: { enter: hook, update: hook } } });
    expect([machine.current, calls]).toEqual(['a', []]);
    machine.step(0.5);
    expect(calls.map(([first, second, dt]) => [first === context, second === machine, dt])).toEqual([
      [true, true, 0],
      [true, true, 0.5],
    ]);
  });

  test.each([0, 1])('makes a move that a hook asks for after the hook, with %i steps before', (steps) => {
    const alert = { enter: (_, machine) => machine.change('chase') };
    const { machine, take } = logged('patrol', { patrol: {}, alert, chase: {} });
    times(steps, () => machine.step(1));
    machine.change('alert');
    expect(take().replace(' update patrol,', '')).toBe(
      'enter patrol, exit patrol, enter alert, exit alert, enter chase',
    );
    expect(machine.current).toBe('chase');
  });

  test.each([
    ['enter', { enter: (_, machine) => machine.change(machine.current === 'ping' ? 'pong' : 'ping') }],
    ['exit', { exit: (_, machine) => machine.change(machine.current) }],
    ['events', { enter: (_, machine) => machine.send('go'), on: { go: (_, machine) => machine.send('go') } }],
    ['doubling', { enter: (_, machine) => (machine.change('ping'), machine.change('pong')) }],
  ])('throws on an endless round through %s, and can go on', (_, state) => {
    const machine = new StateMachine({ initial: 'calm', states: { calm: {}, ping: state, pong: state } });
    expectMisuse(
      () => (machine.change('ping'), machine.change('pong')),
      ['"ping"', 'without settling'],
      'invalid-state',
    );
    machine.step(1);
    expect(machine.timeInState).toBe(1);
  });

  test('pauses and resumes what it covers, whose time stands still', () => {
    const { machine, take } = logged('a', { a: {}, b: {}, c: {} });
    machine.step(1);
    machine.push('b');
    machine.step(2);
    machine.change('c');
    expect([machine.stack, machine.timeInState]).toEqual([['a', 'c'], 0]);
    machine.pop();
    machine.step(4);
    expect(take()).toBe(
      'enter a, update a, pause a, enter b, update b, exit b, enter c, exit c, resume a, update a',
    );
    expect(machine.timeInState).toBe(5);
  });

  test('pops to a state without resuming those on the way', () => {
    const { machine, take } = logged('a', { a: {}, b: {}, c: {}, d: {} });
    const after = (name) => (machine.push('b'), machine.push('c'), take(), machine.popTo(name), take());
    expect([after('a'), machine.stack]).toEqual(['exit c, exit b, resume a', ['a']]);
    expect([after('d'), machine.stack]).toEqual(['exit c, exit b, exit a, enter d', ['d']]);
    expect([after('c'), machine.stack]).toEqual(['', ['d', 'b', 'c']]);
  });

  test('has a stack that can neither grow without bound nor empty', () => {
    const { machine, take } = logged('a', { a: {} }, { maxDepth: 3 });
    expectMisuse(() => machine.pop(), ['"a"'], 'invalid-state');
    times(2, () => machine.push('a'));
    take();
    expectMisuse(() => machine.push('a'), ['maxDepth', '"a"'], 'too-large');
    expect([take(), machine.stack]).toEqual(['', ['a', 'a', 'a']]);
    const leaky = logged('a', { a: { update: (_, itself) => itself.push('a') } }).machine;
    expectMisuse(() => times(100, () => leaky.step(1)), ['32'], 'too-large');
  });

  test('runs sub-machines inside their parents, and hands events outwards', () => {
    const changes = [];
    const { machine, take } = logged('calm', NESTED, {
      onChange: (...change) => changes.push(change.join()),
    });
    machine.send('noise');
    machine.step(1);
    expect(take()).toBe('enter calm, pause calm, enter fight, enter run, update fight, update run');
    for (const event of ['near', 'near', 'noise', 'toString']) machine.send(event);
    machine.step(2);
    expect(take()).toBe('exit run, enter hit, enter swing, update fight, update hit, update swing');
    expect([machine.current, machine.path]).toEqual(['fight', ['fight', 'hit', 'swing']]);
    expect(['fight', 'swing', 'run'].map((name) => machine.timeIn(name))).toEqual([3, 2, 0]);
    machine.send('win');
    expect(take()).toBe('exit swing, exit hit, exit fight, resume calm');
    expect(changes).toEqual(['calm,run', 'run,swing', 'swing,calm']);
  });

  test('does not update a sub-state that its parent has just left', () => {
    const { machine, take } = logged('run', {
      ...NESTED,
      fight: { update: (_, itself) => itself.change('calm') },
    });
    machine.step(1);
    expect(take()).toBe('enter fight, enter run, update fight, exit run, exit fight, enter calm');
  });

  test('gives an event its payload', () => {
    const context = { total: 0 };
    const on = { hurt: (own, _, amount) => (own.total += amount) };
    new StateMachine({ initial: 'a', context, states: { a: { on } } }).send('hurt', 3);
    expect(context.total).toBe(3);
  });

  test('pairs every enter with an exit and every pause with a resume, whatever hooks ask for', () => {
    forAll(seeds, { count: 150, mustSee: HOOKS }, (seed, saw) => {
      const random = new Random(seed);
      const entered = [];
      let isInHook = false;
      const meddle = (machine) =>
        machine[random.pick(['change', 'push', 'popTo'])](random.pick(Object.keys(NESTED)));
      const hookOf = (hook, name) => (_, machine) => {
        saw(hook);
        expect(isInHook).toBe(false);
        isInHook = true;
        const own = entered.findLast((each) => each.name === name);
        if (hook === 'enter') entered.push({ name, isPaused: false });
        else if (hook === 'exit') expect(entered.pop()).toBe(own);
        else expect(own.isPaused).toBe(hook === 'resume');
        if (hook === 'pause' || hook === 'resume') own.isPaused = hook === 'pause';
        if (random.chance(0.1)) meddle(machine);
        isInHook = false;
      };
      const states = Object.entries(NESTED).map(([name, state]) => [
        name,
        { ...state, ...Object.fromEntries(HOOKS.map((hook) => [hook, hookOf(hook, name)])) },
      ]);
      const machine = new StateMachine({
        initial: 'calm',
        states: Object.fromEntries(states),
        maxDepth: 500,
      });
      times(20, () => {
        if (random.chance(0.5)) machine.step(1);
        else if (machine.stack.length > 1) machine.pop();
        else meddle(machine);
        expect(entered.filter(({ isPaused }) => !isPaused).map(({ name }) => name)).toEqual(machine.path);
      });
    });
  });

  test('draws the moves that it lists and those that it has made, with names as text', () => {
    const odd = 'say "hi"; <b>\nend';
    const { machine } = logged('calm', {
      ...NESTED,
      [odd]: { update: (_, itself) => itself.change('calm') },
    });
    machine.change(odd);
    machine.step(1);
    expect(machine.toMermaid().split('\n')).toEqual([
      'stateDiagram-v2',
      '  state "calm" as s0',
      '  state "fight" as s1 {',
      '    state "run" as s2',
      '    state "hit" as s3 {',
      '      state "swing" as s4',
      '      [*] --> s4',
      '    }',
      '    state "(any)" as s1_any',
      '    [*] --> s2',
      '  }',
      '  state "say #34;hi#34;#59; #60;b#62;#10;end" as s5',
      '  [*] --> s0',
      '  s0 --> s1: noise (push)',
      '  s1 --> s0: win (pop)',
      '  s1_any --> s3: near',
      '  s0 --> s5',
      '  s5 --> s0',
      '',
    ]);
  });

  test('refuses what is wrong by name', () => {
    const make = (states, initial = 'a') => new StateMachine({ initial, states });
    expectMisuse(() => make({ a: {} }, 'b'), ['initial', "'a'", '"b"']);
    expectMisuse(() => make({ a: null }), ['states.a']);
    expectMisuse(() => make({ a: { enter: 3 } }), ['states.a.enter']);
    expectMisuse(() => make({ a: { parent: 'b' } }), ['states.a.parent']);
    expectMisuse(() => make({ a: { initial: 'b' }, b: {} }), ['states.a.initial']);
    expectMisuse(() => make({ a: { parent: 'b' }, b: { parent: 'a' } }), ['own parents']);
    for (const go of ['b', { push: 'b' }, {}, null, 3])
      expectMisuse(() => make({ a: { on: { go } } }), ['states.a.on.go']);
    for (const move of ['change', 'push', 'popTo', 'timeIn'])
      expectMisuse(() => make({ a: {} })[move]('constructor'), ['"constructor"']);
    expectMisuse(() => make({ a: {} }).step(NaN), ['dt']);
    expectMisuse(
      () => make({ a: { update: (_, machine) => machine.step(1) } }).step(1),
      ['stepped'],
      'invalid-state',
    );
  });
});
