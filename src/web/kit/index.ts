import "./base.css";

export { Chip, Meter, Pips, SideBadge } from "./badge.tsx";
export { Button, IconButton, KeyCap } from "./button.tsx";
export { Segmented, Select, Slider, Switch } from "./choices.tsx";
export { classes } from "./classes.ts";
export { Dialog } from "./dialog.tsx";
export { Drawing } from "./drawing.tsx";
export { Field, NumberField, Stepper, TextArea, TextField, typedNumber } from "./fields.tsx";
export { useHotkeys } from "./hotkeys.ts";
export { Menu, type MenuItem } from "./menu.tsx";
export { Panel } from "./panel.tsx";
export { sameData, useSteady } from "./steady.ts";
export { Toasts, toast } from "./toast.tsx";
export { Tooltip } from "./tooltip.tsx";
export { Frame, Logo, TopBarSlot } from "./top-bar.tsx";
export { UnitCard } from "./unit-card.tsx";
