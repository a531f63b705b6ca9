// The least that shows a GLB with three.js: the peer of a cold visit.
import { HemisphereLight, PerspectiveCamera, WebGLRenderer } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

const loading = new GLTFLoader().loadAsync('/model.glb');
const renderer = new WebGLRenderer({ antialias: true });
renderer.setSize(900, 400);
document.body.append(renderer.domElement);
const camera = new PerspectiveCamera(50, 900 / 400);
camera.position.set(0.5, 2, 0.6);
const controls = new OrbitControls(camera, renderer.domElement);
controls.target.set(0.5, 0, 0.5);
controls.update();
const { scene } = await loading;
renderer.render(scene.add(new HemisphereLight()), camera);
const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
gl.readPixels(450, 200, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
if (pixel.subarray(0, 3).some(Boolean)) window.firstPicture = performance.now();
