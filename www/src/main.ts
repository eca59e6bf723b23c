import { mount } from 'svelte';
import App from './App.svelte';
import { pageApi } from './api';
import { keepOffline } from './offline/register';
import { start } from './start.svelte';
import { theme } from './state/theme.svelte';
import './tokens.css';
import './base.css';
import './controls.css';

theme.restore();
mount(App, { target: document.body });
Object.assign(window, { regroup: pageApi(start()) });
keepOffline();
