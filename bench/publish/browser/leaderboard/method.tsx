import type { JSX } from 'preact';

const POINTS = {
  'The state decides':
    'An agent plays through tools, one call at a time. After each call a referee reads the state of the game. What the agent says about its work counts for nothing, and saying “done” too soon is a false claim.',
  'Relative score':
    'A long scenario has a score, such as the money at the end of a season. 0% is what doing nothing gets, and 100% is what the oracle gets in the same world. The oracle is a program that reads the whole state, and it can be beaten.',
  Completion:
    'A short scenario passes or fails. Completion is the share of scored episodes that the referee verified. Each trial is a new world from the seed. Scores and passes are never added together.',
  'Intervals and ranks':
    'Every interval is 95%. Each pair of models gets a sign-flip test, with Holm’s correction over all pairs. A model ranks below those that clearly beat it, and above those that it clearly beats. It takes at least six scenarios, or six worlds for scores, to separate two.',
  'Who is ranked':
    'A model is ranked if it has a score in every scenario and in nine tenths of its episodes. Any other is shown with the reason. Baselines are scripts, and are never ranked.',
  Evidence:
    'Runs are verified when the site is built, and one whose files contradict each other is left out. “Played again” means that every call gave the recorded state in a fresh world. “Checked against recorded states” takes those states on trust, “carried” comes from an older version, and “self-reported” has no verified traces. No mark proves who made the calls.',
  'Which run is shown':
    'A row is a model’s best evidence, whatever its score: the most complete and the best verified of its runs, and the latest of equals. A fall stays marked until the model recovers.',
  'Cost and value':
    'Cost counts every request, in failed episodes too. An unknown cost is never taken for zero. The best value is the cheapest ranked model that reaches four fifths of the leader’s result.',
};

export function Method(): JSX.Element {
  return (
    <dl class="card method">
      {Object.entries(POINTS).map(([title, text]) => (
        <div key={title}>
          <dt>{title}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
