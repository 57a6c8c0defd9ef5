// Stands in for node:process. A dozen of Ink's files import it, and in CommonJS each import would copy
// all its properties. The build fails if a dependency asks for a name that is not here.
export default process;
export const { cwd, env } = process;
