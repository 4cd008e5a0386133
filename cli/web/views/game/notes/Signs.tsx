const SIGNS = {
  "!": "Good",
  "!!": "Brilliant",
  "!?": "Interesting",
  "?!": "Dubious",
  "?": "Mistake",
  "??": "Blunder",
  "=": "Equal",
  "∞": "Unclear",
  "+=": "White is slightly better",
  "=+": "Black is slightly better",
  "±": "White is better",
  "∓": "Black is better",
  "+-": "White is winning",
  "-+": "Black is winning",
};

interface Props {
  glyphs: string[];
  onChange: (change: { glyph: string } | { drop_glyph: string[] }) => void;
}

/** A sign takes the place of another of its class, and pressing it again drops it. */
export function Signs({ glyphs, onChange }: Props) {
  return (
    <div className="signs" role="group" aria-label="Signs">
      {Object.entries(SIGNS).map(([glyph, meaning]) => {
        const isOn = glyphs.includes(glyph);
        return (
          <button
            key={glyph}
            type="button"
            title={meaning}
            aria-label={meaning}
            aria-pressed={isOn}
            onClick={() => onChange(isOn ? { drop_glyph: [glyph] } : { glyph })}
          >
            {glyph}
          </button>
        );
      })}
      <button
        type="button"
        disabled={glyphs.length === 0}
        onClick={() => onChange({ drop_glyph: glyphs })}
      >
        None
      </button>
    </div>
  );
}
