// What features add to the staff pages.

import type { StaffThing } from "./_features/moderation/staff/staff-thing";
import { tournamentsForStaff } from "./_features/tournaments/staff/staff-thing";

export const staffThings: readonly StaffThing[] = [tournamentsForStaff];
