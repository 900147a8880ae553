// Drawn as the plan is.
Plan {}
