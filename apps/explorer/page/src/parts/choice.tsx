import { type ReactNode, useId } from 'react';
import { amendRoute } from '../route.ts';

interface ChoiceProps {
  label: string;
  /** The parameter of the address that holds the choice. A new choice starts again from the first page. */
  param: string;
  /** Labels by value. */
  options: Record<string, string>;
  value: string;
}

export function Choice({ label, param, options, value }: ChoiceProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="choice" aria-label={label}>
      {Object.entries(options).map(([option, text]) => (
        <label key={option}>
          <input
            type="radio"
            name={name}
            checked={option === value}
            onChange={() => amendRoute({ [param]: option, page: undefined })}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}
