// Open Game Content: see OGL.txt. The form is described in entry.ts.
// Each is one engine with its crew, and has the crew's hit points.
export const ENGINES = `
ballista
  hp 5; bab 1; fort 3; speed 15; crew 1; drill 10
  weapon dagger and ballista; armour leather
light catapult, catapult
  hp 10; bab 1; fort 3; speed 10; crew 2; drill 10
  weapon dagger and light catapult; armour leather
heavy catapult, trebuchet
  hp 20; bab 1; fort 3; speed 5; crew 4; drill 10
  weapon dagger and heavy catapult; armour leather
battering ram, siege ram, ram
  hp 50; bab 1; fort 3; speed 15; crew 10; drill 10
  weapon battering ram; armour leather
`;
