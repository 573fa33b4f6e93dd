import { Component, type ReactElement, type ReactNode } from "react";
import { Button } from "../kit/index.ts";
import { messageOf, unsaved } from "../store/document.ts";
import { Notice } from "./notice.tsx";
import { go } from "./route.ts";

interface BoundaryProps {
  /** When this changes, as after an undo, the screen is tried again. */
  readonly version?: number;
  readonly children: ReactNode;
}

/** A fault in a screen costs the screen, never the battle. */
export class Boundary extends Component<BoundaryProps, { readonly fault: string | null }> {
  override state: { readonly fault: string | null } = { fault: null };

  static getDerivedStateFromError(error: unknown): { readonly fault: string } {
    return { fault: messageOf(error) };
  }

  override componentDidUpdate(before: BoundaryProps): void {
    if (this.state.fault !== null && before.version !== this.props.version) this.setState({ fault: null });
  }

  override render(): ReactNode {
    return this.state.fault === null ? this.props.children : <Fault message={this.state.fault} />;
  }
}

function Fault({ message }: { readonly message: string }): ReactElement {
  const work = unsaved.size === 0 ? "Your work is saved." : "Your latest changes are kept in this tab.";
  return (
    <Notice title="This screen could not be shown" detail={message} advice={`${work} Undo the last step, or reload.`}>
      <Button onClick={() => go("", null)}>Home</Button>
      <Button look="main" onClick={() => location.reload()}>
        Reload
      </Button>
    </Notice>
  );
}
