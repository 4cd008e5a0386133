import { COLOURS } from "../../model/shapes";
import { IconButton } from "../../ui/IconButton";

/** For drawing without a right button. While a colour is chosen, the board draws and does not play. */
export function PenTools(props: { colour?: string; onChange: (colour?: string) => void }) {
  const { colour, onChange } = props;
  return (
    <>
      <IconButton
        icon="pen"
        label="Draw"
        aria-pressed={!!colour}
        onClick={() => onChange(colour ? undefined : "G")}
      />
      {colour && (
        <div className="inks" role="group" aria-label="Colour">
          {Object.entries(COLOURS).map(([letter, name]) => (
            <button
              key={letter}
              type="button"
              className={`colour-${letter}`}
              aria-label={name}
              aria-pressed={letter === colour}
              onClick={() => onChange(letter)}
            />
          ))}
          <span className="faint small">Tap to mark, drag for an arrow</span>
        </div>
      )}
    </>
  );
}
