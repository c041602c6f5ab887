// What features add to the staff pages.

import type { ComponentType } from "react";
import { SolverFlags } from "@/app/_features/fair-play/solver-flags";
import type { StaffThing } from "./_features/moderation/staff/staff-thing";
import { tournamentsForStaff } from "./_features/tournaments/staff/staff-thing";

export const staffThings: readonly StaffThing[] = [tournamentsForStaff];

export const overviewPanels: readonly ComponentType[] = [SolverFlags];
