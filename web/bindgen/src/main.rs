//! `playaid-bindgen ENGINE.wasm FOLDER` writes the module and its JavaScript glue into the folder.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: playaid-bindgen ENGINE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("engine").web(true)?;
    bindgen.remove_name_section(true).remove_producers_section(true);
    bindgen.typescript(true).omit_default_module_path(true).generate(folder)?;
    Ok(())
}
