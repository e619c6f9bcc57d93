import { mount } from 'svelte';
import App from './App.svelte';
import { start } from './start';
import './styles/index.css';

void start().then(() => mount(App, { target: document.body }));
