//! Plays on the system's own device, through cpal.

use std::sync::mpsc::{self, Sender};

use anyhow::{Context, bail};
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, ErrorKind, FromSample, SampleFormat, SizedSample, Stream, StreamConfig};

use super::Speaker;

pub fn play(speaker: &Speaker) -> anyhow::Result<()> {
    // ALSA would print its troubles over the screen.
    #[cfg(all(unix, not(target_os = "macos")))]
    let _troubles = alsa::Output::local_error_handler()?;
    let device = cpal::default_host().default_output_device().context("no device")?;
    let (config, (ending, ended)) = (device.default_output_config()?, mpsc::channel());
    let open = match config.sample_format() {
        SampleFormat::F32 => open::<f32>,
        SampleFormat::I32 => open::<i32>,
        SampleFormat::I16 => open::<i16>,
        SampleFormat::U16 => open::<u16>,
        other => bail!("samples of {other} are not made here"),
    };
    let stream = open(&device, config.into(), speaker.clone(), ending)?;
    stream.play()?;
    Ok(ended.recv()??)
}

fn open<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    speaker: Speaker,
    ending: Sender<Result<(), cpal::Error>>,
) -> Result<Stream, cpal::Error> {
    let (channels, rate, failing, mut mono) =
        (usize::from(config.channels.max(1)), config.sample_rate, ending.clone(), Vec::new());
    let fill = move |frames: &mut [T], _: &_| {
        mono.resize(frames.len() / channels, 0.0);
        if !speaker.render(&mut mono, rate) {
            _ = ending.send(Ok(()));
        }
        frames
            .chunks_mut(channels)
            .zip(&mono)
            .for_each(|(frame, &sample)| frame.fill(T::from_sample(sample)));
    };
    let fail = move |error: cpal::Error| {
        if !matches!(
            error.kind(),
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied
        ) {
            _ = failing.send(Err(error));
        }
    };
    device.build_output_stream(config, fill, fail, None)
}
