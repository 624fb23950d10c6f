import "@fontsource-variable/inter/wght.css";
import "@fontsource-variable/inter/wght-italic.css";
import "./ui/base.css";
import "./ui/controls.css";
import { lazy, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { Route, Switch } from "wouter";
import { config } from "zod/v4/core";
import { must } from "../engine/errors.ts";
import { Enter } from "./club/enter.tsx";
import { HomePage } from "./home/home-page.tsx";
import { SiteNav } from "./home/site-nav.tsx";
import type { WorkshopProps } from "./pages/workshop.tsx";
import { Boundary, Loading, NavContext, Trouble } from "./ui/page.tsx";

const Customise = lazy(async () => ({
  default: (await import("./pages/customise.tsx")).CustomisePage,
}));
const Handout = lazy(async () => ({ default: (await import("./rules/handout.tsx")).HandoutPage }));
const Rulebook = lazy(async () => ({ default: (await import("./pages/rulebook.tsx")).RulebookPage }));
const BuilderPage = lazy(async () => ({ default: (await import("./pages/builder.tsx")).BuilderPage }));
const NewCampaign = lazy(async () => ({
  default: (await import("./campaign/new-campaign.tsx")).NewCampaign,
}));
const Campaign = lazy(async () => ({
  default: (await import("./pages/campaign.tsx")).CampaignPages,
}));
const Workshop = lazy(async () => ({ default: (await import("./pages/workshop.tsx")).WorkshopPage }));
const HostPage = lazy(async () => ({ default: (await import("./club/host-page.tsx")).HostPage }));
const LabPage = lazy(async () => ({ default: (await import("./lab/lab-page.tsx")).LabPage }));
const StudyPage = lazy(async () => ({ default: (await import("./lab/study-page.tsx")).StudyPage }));
const SampleReplay = lazy(async () => ({ default: (await import("./replay/replay-page.tsx")).SampleReplay }));
const TableReplay = lazy(async () => ({ default: (await import("./replay/replay-page.tsx")).TableReplay }));
const FileReplay = lazy(async () => ({ default: (await import("./replay/replay-page.tsx")).FileReplay }));
const TablePage = lazy(async () => ({ default: (await import("./pages/table.tsx")).TablePage }));

// Otherwise zod tries to compile its schemas, which the content security policy forbids.
config({ jitless: true });

createRoot(must(document.getElementById("root"), "root element")).render(
  <Boundary>
    <Suspense fallback={<Loading />}>
      <NavContext value={<SiteNav />}>
        <Switch>
          <Route path="/" component={HomePage} />
          <Route path="/enter" component={Enter} />
          <Route path="/host">
            <HostPage />
          </Route>
          <Route path="/games/:game/new">{({ game }) => <Customise game={game} />}</Route>
          <Route path="/games/:game/handouts/:id">{(params) => <Handout {...params} />}</Route>
          <Route path="/games/:game/rules">{({ game }) => <Rulebook game={game} />}</Route>
          <Route path="/games/:game/forces/:force?">{(params) => <BuilderPage {...params} />}</Route>
          <Route<WorkshopProps> path="/games/:game/workshop/:section?/:id?">
            {(params) => <Workshop {...params} />}
          </Route>
          <Route path="/games/:game/campaigns/new">{({ game }) => <NewCampaign game={game} />}</Route>
          <Route path="/games/:game/lab">{({ game }) => <LabPage game={game} />}</Route>
          <Route path="/studies/:id">{({ id }) => <StudyPage key={id} id={id} />}</Route>
          <Route path="/studies/:id/arms/:arm/games/:number">
            {(params) => <SampleReplay {...params} />}
          </Route>
          <Route path="/replay/:id">{({ id }) => <TableReplay id={id} />}</Route>
          <Route path="/replay" component={FileReplay} />
          <Route path="/campaigns/:id/:member?">
            {({ id, member }) => <Campaign key={id} id={id} member={member} />}
          </Route>
          <Route path="/tables/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
          <Route>
            <Trouble message="There is no page at this address." />
          </Route>
        </Switch>
      </NavContext>
    </Suspense>
  </Boundary>,
);
