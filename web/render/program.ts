// A shader program and its uniforms. A library for this would add 7 KB to the first picture.
type Value = number | boolean | ArrayLike<number>;

export interface ProgramInfo {
  program: WebGLProgram;
  setters: Record<string, (values: number[]) => void>;
}

function setterFor(gl: WebGL2RenderingContext, type: GLenum, at: WebGLUniformLocation | null) {
  const setters: Record<GLenum, (values: number[]) => void> = {
    [gl.FLOAT]: (values) => gl.uniform1fv(at, values),
    [gl.FLOAT_VEC2]: (values) => gl.uniform2fv(at, values),
    [gl.FLOAT_VEC3]: (values) => gl.uniform3fv(at, values),
    [gl.FLOAT_VEC4]: (values) => gl.uniform4fv(at, values),
    // Given as two rows, as the core has a texture's transform.
    [gl.FLOAT_MAT3x2]: (values) => gl.uniformMatrix3x2fv(at, true, values),
    [gl.FLOAT_MAT4]: (values) => gl.uniformMatrix4fv(at, false, values),
  };
  // Booleans, integers and samplers.
  return setters[type] ?? ((values: number[]) => gl.uniform1iv(at, values));
}

/** `attributes` get their locations in order. Null if it does not link. */
export function createProgramInfo(
  gl: WebGL2RenderingContext,
  sources: [string, string],
  attributes: string[],
): ProgramInfo | null {
  const program = gl.createProgram();
  const logs = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, i) => {
    const shader = gl.createShader(type);
    if (!shader) return () => '';
    gl.shaderSource(shader, sources[i] as string);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
    return () => gl.getShaderInfoLog(shader);
  });
  if (gl.isContextLost()) return null;
  for (const [location, name] of attributes.entries()) gl.bindAttribLocation(program, location, name);
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
    if (!gl.isContextLost()) console.error('GLSL', gl.getProgramInfoLog(program), ...logs.map((log) => log()));
    return null;
  }
  const info: ProgramInfo = { program, setters: {} };
  for (let i = 0; i < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); i++) {
    const { name = '', type = 0 } = gl.getActiveUniform(program, i) ?? {};
    info.setters[name.replace('[0]', '')] = setterFor(gl, type, gl.getUniformLocation(program, name));
  }
  return info;
}

/** For the program in use. A uniform that it lacks, or that its compiler has dropped, is passed over. */
export function setUniforms({ setters }: ProgramInfo, values: Record<string, Value>): void {
  for (const [name, value] of Object.entries(values))
    setters[name]?.(typeof value === 'object' ? (value as number[]) : [Number(value)]);
}
