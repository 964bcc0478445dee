#version 330

// These lines stand before every shader. On a Raspberry Pi, Arcade compiles them all for OpenGL ES 3.1.
#ifdef GL_ES
precision highp float;  // Arcade asks for mediump, which may be too coarse for a pixel or for a time
#define noperspective  // OpenGL ES lacks it, and it only saves time
#endif
