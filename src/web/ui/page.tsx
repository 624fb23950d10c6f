import "./page.css";
import dice from "icon:rolling-dices";
import { Component, createContext, type ReactNode, useContext } from "react";
import { Link } from "wouter";
import { messageOf } from "../api.ts";
import { Icon } from "./icon.tsx";

export function Brand(): ReactNode {
  return (
    <Link href="/" className="brand" aria-label="Houserules home">
      <Icon outline={dice} />
      <span>Houserules</span>
    </Link>
  );
}

/** The links in every page's top bar. They are handed down, since they depend on games whose pages use this file. */
export const NavContext = createContext<ReactNode>(null);

export function Page({ title, children }: { title?: string; children: ReactNode }): ReactNode {
  return (
    <>
      <title>{title ? `${title} · Houserules` : "Houserules"}</title>
      <header className="top-bar">
        <Brand />
        {useContext(NavContext)}
      </header>
      <main className="page">{children}</main>
    </>
  );
}

export function Alert({ children }: { children: ReactNode }): ReactNode {
  return children ? (
    <p className="alert" role="alert">
      {children}
    </p>
  ) : null;
}

export function Loading(): ReactNode {
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}

export function Trouble({ message }: { message: string }): ReactNode {
  return (
    <Page>
      <div className="stack">
        <h1>That did not work</h1>
        <Alert>{message}</Alert>
        <p className="row">
          <button type="button" className="button" onClick={() => location.reload()}>
            Try again
          </button>
          <a href="/">Go to the home page</a>
        </p>
      </div>
    </Page>
  );
}

/** Stands in for a page whose data has not come. */
export function Pending({ error }: { error?: string | null }): ReactNode {
  return error ? <Trouble message={error} /> : <Loading />;
}

export class Boundary extends Component<{ children: ReactNode }, { message?: string }> {
  override state: { message?: string } = {};

  static getDerivedStateFromError(error: unknown): { message: string } {
    return { message: `This page could not be drawn, but your games are saved. (${messageOf(error)})` };
  }

  override render(): ReactNode {
    return this.state.message ? <Trouble message={this.state.message} /> : this.props.children;
  }
}
