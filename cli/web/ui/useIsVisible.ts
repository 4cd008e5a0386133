import { focusManager } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";

const subscribe = (listener: () => void) => focusManager.subscribe(listener);

export const useIsVisible = () => useSyncExternalStore(subscribe, () => focusManager.isFocused());
